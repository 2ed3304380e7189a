#pragma once

#include "model/codec.hpp"
#include "model/world.hpp"

// Keeping a struct in a record. It is turned into fields only when its step is stored, so rules can read and
// write it as often as they like, and a simulation never pays for that at all.
namespace sandtable::memory {

template <class Struct, Struct (*Read)(const Value&) = codec::decoded<Struct>>
Struct recall(const Record& record) {
  if (!record.memo) return Read(record.fields);
  if (*record.memo_type != typeid(Struct))
    throw WrongType("the record " + record.id.str() + " was kept as another struct");
  return *static_cast<const Struct*>(record.memo.get());
}

template <class Struct, Value (*Write)(const Struct&) = codec::encode<Struct>>
void keep(World& world, const RecordId& id, std::string_view kind, Struct kept) {
  if (world.records.find(id) == nullptr) world.records.append({id, std::string(kind), {}});
  Record& record = world.records.at(id);
  record.memo = std::make_shared<const Struct>(std::move(kept));
  record.memo_type = &typeid(Struct);
  record.write_memo = [](const void* memo) { return Write(*static_cast<const Struct*>(memo)); };
}

inline void write_out(World& world) {
  for (Record& record : world.records) {
    if (record.memo) record = {record.id, record.kind, record.write_memo(record.memo.get())};
  }
}

}  // namespace sandtable::memory

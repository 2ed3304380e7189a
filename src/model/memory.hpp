#pragma once

#include "model/codec.hpp"
#include "model/world.hpp"

// Keeping a struct in a record. It is turned into fields only when its step is stored, so rules can read and
// write it as often as they like, and a simulation never pays for that at all.
namespace sandtable::memory {

template <class Struct, Struct (*Read)(const Value&) = codec::decoded<Struct>>
std::shared_ptr<const Struct> look_at(const Record& record) {
  if (!record.memo) return std::make_shared<const Struct>(Read(record.fields));
  if (*record.memo_type != typeid(Struct))
    throw WrongType("the record " + record.id.str() + " was kept as another struct");
  return std::static_pointer_cast<const Struct>(record.memo);
}

// A copy, to change and keep.
template <class Struct, Struct (*Read)(const Value&) = codec::decoded<Struct>>
Struct recall(const Record& record) {
  if (record.memo && *record.memo_type == typeid(Struct))
    return *static_cast<const Struct*>(record.memo.get());
  return *look_at<Struct, Read>(record);
}

inline Record& record_for(World& world, const RecordId& id, std::string_view kind) {
  const std::size_t index = world.records.index_of(id);
  if (index == world.records.size()) world.records.append({id, std::string(kind), {}});
  return *(world.records.begin() + static_cast<std::ptrdiff_t>(index));
}

template <class Struct, Value (*Write)(const Struct&) = codec::encode<Struct>>
void keep(Record& record, Struct kept) {
  record.memo = std::make_shared<Struct>(std::move(kept));
  record.memo_type = &typeid(Struct);
  record.write_memo = [](const void* memo) { return Write(*static_cast<const Struct*>(memo)); };
}

template <class Struct, Value (*Write)(const Struct&) = codec::encode<Struct>>
void keep(World& world, const RecordId& id, std::string_view kind, Struct kept) {
  keep<Struct, Write>(record_for(world, id, kind), std::move(kept));
}

// The struct itself, to change in place. Other worlds, and anyone who is looking at it, keep the old one.
template <class Struct>
Struct& edit(Record& record) {
  if (record.memo.use_count() != 1 || *record.memo_type != typeid(Struct))
    keep(record, record.memo || !record.fields.is_null() ? recall<Struct>(record) : Struct());
  return *static_cast<Struct*>(record.memo.get());
}

inline void write_out(World& world) {
  for (Record& record : world.records) {
    if (record.memo) record = {record.id, record.kind, record.write_memo(record.memo.get())};
  }
}

}  // namespace sandtable::memory

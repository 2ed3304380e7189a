#pragma once

#include "support/battle.hpp"

namespace sandtable::test::brom {

// Of Army A, which is the Union's. The first three regiments are its light brigade.
constexpr const char* light_foot = "union-20th-maine";
constexpr const char* foot = "union-24th-michigan";
constexpr const char* more_foot = "union-54th-massachusetts";
constexpr const char* third_foot = "union-19th-indiana";
constexpr const char* marksmen = "union-66th-illinois-sharpshooters";
constexpr const char* horse = "union-6th-pennsylvania-cavalry";
constexpr const char* gun = "union-cushings-gun";
// Of Army B.
constexpr const char* rebels = "confederacy-15th-alabama";
constexpr const char* more_rebels = "confederacy-21st-mississippi";
constexpr const char* third_rebels = "confederacy-5th-texas";
constexpr const char* rebel_horse = "confederacy-9th-virginia-cavalry";

// Army A and Army B, with the curtain still down.
inline Battle mustered(Client::Options options = {}) {
  Battle game("brom-points", std::move(options));
  game.play(R"({"do":"muster","side":"union","army":"A"})");
  game.play(R"({"do":"muster","side":"confederacy","army":"B"})");
  return game;
}

// The Union is to move, with the strip along the top left edge clear to set scenes on.
inline Battle unveiled(Client::Options options = {}) {
  Battle game = mustered(std::move(options));
  game.play(R"({"do":"next"})");
  if (game.see("options.table") == "real") return game;
  int x = 50;
  const Value units = game.view()["units"];
  for (const auto& [id, unit] : units.fields()) {
    if (unit["side"].text() == "confederacy") game.put(id, std::to_string(x += 4) + ",4,90");
  }
  return game;
}

}  // namespace sandtable::test::brom

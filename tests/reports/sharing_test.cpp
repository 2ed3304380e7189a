// What must not go along with a file that is shared.

#include <QBuffer>
#include <QDir>
#include <QImage>

#include "gui/document/saved_games.hpp"
#include "json/json.hpp"
#include "reports/exports.hpp"
#include "reports/files.hpp"
#include "support/catch.hpp"

namespace sandtable::test {
namespace {

TEST_CASE("A Markdown export removes an earlier one's pictures and no file of a person's own") {
  Exports game("eastern-1862", {});
  game.table.win(
      "mcclellan",
      R"({"kind":"condition","unit":"hooker","condition":"hidden"},{"kind":"move","unit":"hooker","to":"Y"})",
      R"("secret":true)");
  const QDir pictures(gui::to_text(game.folder / "out-pictures"));
  std::ignore = game.debrief("umpire", "md");
  REQUIRE(pictures.exists("secret-1-true.png"));
  REQUIRE(QFile::copy(pictures.filePath("secret-1-true.png"), pictures.filePath("mine.png")));
  for (const char* own : {"out-pictures/turn-9.png", "out-pictures/start.png"})
    std::ignore = game.folder.holding(own, "my own");
  CHECK(game.debrief("public", "md").contains("out-pictures/_start.png"));
  CHECK(
      pictures.entryList(QDir::Files, QDir::Name).join(' ').toStdString() ==
      "_start.png chart-1.png end.png history-1.png history-2.png history-3.png history-4.png history-5.png "
      "history.png luck.png mine.png start.png turn-1.png turn-9.png");
  CHECK(read_file(game.folder / "out-pictures/start.png") == "my own");
}

TEST_CASE("A filter holds for the whole of every kind of file") {
  Exports game("eastern-1862", {});
  game.table.play(
      R"({"do":"argue","by":"mcclellan","claim":"Unwanted claim","rating":"weak","dice":[6],"effects":[{"kind":"tell","audience":"confederacy","text":"Unwanted note"}]})");
  game.table.play(R"({"do":"pin","step":1,"to":"A"})");
  game.table.play(R"({"do":"deliver","note":"1-1"})");
  game.table.rule(R"({"kind":"modifier","unit":"hooker","label":"Unwanted label"})");
  game.table.pass_to("lee");
  game.table.play(R"({"do":"argue","by":"lee","claim":"Chosen claim","rating":"weak","dice":[6]})");
  game.table.play(
      to_json(Value::object({{"do", "amend"}, {"step", game.table.view()["step"]}, {"tags", "bluff"}})));
  const QStringList flags = GENERATE(QStringList{"--role", "lee"}, QStringList{"--tag", "bluff"});
  CHECK(game.debrief("umpire", "html").contains("Unwanted"));
  for (const char* kind : {"html", "odt", "md", "csv", "pdf"}) {
    CAPTURE(kind, flags.front().toStdString());
    const QString text = game.debrief("umpire", kind, flags).simplified();
    CHECK(text.contains("Chosen claim"));
    CHECK_FALSE(text.contains("Unwanted"));
    CHECK_FALSE(text.contains("McClellan: 1 of 1"));
  }
  CHECK_FALSE(game.debrief("confederacy", "html", flags).contains("Unwanted"));
  CHECK(game.debrief("umpire", "svg", flags) != game.debrief("umpire", "svg"));
}

TEST_CASE("Struck words are in no export or handout for the players") {
  Exports game("eastern-1862", {});
  game.table.play(
      R"({"do":"argue","by":"mcclellan","claim":"RUDE claim","reasons":"RUDE reason","rating":"strong","dice":[6],"effects":[{"kind":"modifier","unit":"hooker","label":"RUDE label"},{"kind":"tell","audience":"lee","text":"RUDE note"}]})");
  game.table.play(R"({"do":"deliver","note":"1-1"})");
  CHECK(game.debrief("lee", "html").contains("RUDE note"));
  game.table.play(R"({"do":"amend","step":1,"strike":true})");
  for (const char* kind : {"html", "odt", "csv"}) {
    CAPTURE(kind);
    CHECK_FALSE(game.debrief("umpire", kind, {"--for-class"}).contains("RUDE"));
    for (const char* viewer : {"lee", "mcclellan"}) CHECK_FALSE(game.debrief(viewer, kind).contains("RUDE"));
  }
  game.cli({"handouts", "game", "-o", "pack.pdf"});
  CHECK_FALSE(game.words_in("pack.pdf").contains("RUDE"));
}

TEST_CASE("No export holds the metadata of a stored picture") {
  QImage photo(300, 200, QImage::Format_RGB32);
  photo.fill(Qt::darkGreen);
  photo.setText("Comment", "GPS-51N-0W");
  const char* format = GENERATE("jpeg", "png");
  QBuffer stored;
  REQUIRE(photo.save(&stored, format));
  REQUIRE(stored.data().contains("GPS-51N"));
  const std::string url =
      "data:image/" + std::string(format) + ";base64," + stored.data().toBase64().toStdString();
  const TempFolder folder;
  const Exports game(
      text_of(folder.holding(
          "s.json", R"({"title":"T","rules":"matrix","sides":["North","South"],"board":{"picture":")" + url +
                        R"("},"units":[{"name":"U","side":"North","at":"north-west","picture":")" + url +
                        R"("}]})")),
      {});
  int embedded = 0;
  for (const QString kind : {"svg", "html", "png", "pdf"}) {
    CAPTURE(kind.toStdString(), format);
    game.cli({"debrief", "game", "--as", "public", "-o", "out." + kind});
    const QByteArray bytes =
        QByteArray::fromStdString(read_file(game.folder / ("out." + kind).toStdString()));
    CHECK_FALSE(bytes.contains("GPS-51N"));
    for (qsizetype at = bytes.indexOf("base64,"); at >= 0; at = bytes.indexOf("base64,", at + 1), ++embedded)
      CHECK_FALSE(QByteArray::fromBase64(bytes.mid(at + 7, 2000)).contains("GPS-51N"));
  }
  CHECK(embedded > 1);
}

TEST_CASE("Remarks stand with their argument and its rows share an id") {
  Exports game("eastern-1862", {});
  game.table.play(R"({"do":"propose","by":"mcclellan","claim":"We march","method":"pros-cons"})");
  game.table.play(R"({"do":"reason","by":"lee","text":"The roads are mud","against":true})");
  game.table.play(R"({"do":"argue","by":"mcclellan","claim":"We march","method":"pros-cons","dice":[6,6]})");
  game.table.pass_to("lee");
  game.table.play(R"({"do":"propose","by":"lee","claim":"We fly","rating":"weak"})");
  game.table.play(R"({"do":"reason","by":"hooker","text":"Nobody can","against":true})");
  game.table.play(R"({"do":"withdraw"})");
  game.table.win("lee");
  const QStringList rows = game.debrief("public", "csv").split("\r\n", Qt::SkipEmptyParts);
  REQUIRE(rows.size() == 5);
  CHECK(rows[0].endsWith(",working,argument,game,remarks,judgement,rolled_by,rolled_for"));
  const QString name =
      "Eastern Theater 1862 (" + QString::fromStdString(game.table.see("seed_hash")).left(8) + "),";
  for (const int die : {1, 2})
    CHECK(rows[die].endsWith(",1," + name +
                             "Lee speaks against the argument: The roads are mud.,,McClellan,Union"));
  CHECK(rows[3].contains("Nobody can"));
  CHECK(rows[3].endsWith(",," + name + ",,,"));
  CHECK(rows[4].endsWith(",2," + name + ",,Lee,Confederacy"));
  for (const char* kind : {"pdf", "md", "odt", "html"}) {
    const QString text = game.debrief("public", kind).simplified();
    CHECK(text.indexOf("We march") < text.indexOf("The roads are mud"));
  }
  CHECK(game.debrief("mcclellan", "md").contains("| We march. Lee speaks against the argument: The roads"));
}

TEST_CASE("The spreadsheet says whose each die of a fight was") {
  Exports game("wilsons-creek-1861", {});
  game.table.put("cawthorn", "F2");
  game.table.play(R"({"do":"fire","unit":"steele","target":"cawthorn","dice":[6,6]})");
  const QStringList rows = game.debrief("public", "csv").split("\r\n", Qt::SkipEmptyParts);
  REQUIRE(rows.size() == 3);
  CHECK(rows[1].endsWith(",Steele,Union"));
  CHECK(rows[2].endsWith(",Cawthorn,Confederacy"));
}

}  // namespace
}  // namespace sandtable::test

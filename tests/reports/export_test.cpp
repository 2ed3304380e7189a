#include "reports/export.hpp"

#include <QStandardPaths>
#include <QXmlStreamReader>

#include "gui/document/saved_games.hpp"
#include "json/json.hpp"
#include "reports/exports.hpp"
#include "reports/report_parts.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "support/catch.hpp"
#include "support/match.hpp"

#include <unistd.h>
#include "reports/csv.hpp"
#include "reports/report.hpp"

namespace sandtable::test {
namespace {

constexpr const char* hostile = R"(</script><img src=x onerror=alert(1)> *a* [b](c) {{d}} "e", é)";

void argue_hostile(Client& table) {
  table.play(to_json(Value::object({{"do", "argue"},
                                    {"by", "mcclellan"},
                                    {"claim", hostile},
                                    {"reasons", "=HYPERLINK(1)\x01"},
                                    {"rating", "strong"},
                                    {"dice", 6}})));
  table.play(R"({"do":"pin","step":1,"to":"A"})");
}

bool is_xml(const QString& text) {
  QXmlStreamReader reader(text);
  while (!reader.atEnd()) reader.readNext();
  return !reader.hasError();
}

TEST_CASE("A report says that a game ended after the last turn that was played") {
  Match match(load_scenario("eastern-1862"), Value::object(), "ended");
  while (match.game().world().turn.number < 2) match.play(parse_json(R"({"do":"next"})"));
  const bool played = GENERATE(false, true);
  if (played) match.play(parse_json(R"({"do":"rule","effects":{"kind":"remove","unit":"hooker"}})"));
  match.play(parse_json(R"({"do":"end"})"));
  CHECK(reports::how_it_ended(debrief::make_debrief(match.game(), {Viewer::room()}))
            .startsWith(played ? "It ended in turn 2." : "It ended after turn 1."));
}

TEST_CASE("The umpire's exports tell both secrets and the public ones hold neither") {
  const Exports game;
  const QString kind = GENERATE("html", "pdf", "odt", "md", "csv");
  const QString own = game.debrief("umpire", kind);
  const QString open = game.debrief("public", kind);
  for (const char* secret : {"planted order", "Jackson is marching on", "slip away by night"}) {
    CAPTURE(kind.toStdString(), secret);
    CHECK(own.contains(secret));
    CHECK_FALSE(open.contains(secret));
  }
  CHECK(open.contains("We storm Richmond"));
  for (const char* secret : {"to DD", "in DD", "took only one point", "Hooker 6", "example"})
    CHECK_FALSE(open.contains(secret));
}

TEST_CASE("Games that differ only in their secrets give the same public files byte for byte") {
  Exports one;
  Exports other;
  other.table.put("jackson", "CC");
  other.table.set_strength("hooker", 9);
  other.table.play(R"({"do":"finding","text":"Too easy"})");
  other.table.rule(R"({"kind":"tell","audience":"union","text":"Run"})");
  for (const char* kind : {"html", "md", "csv", "svg"})
    CHECK(one.debrief("public", kind) == other.debrief("public", kind));
  CHECK(read_file(one.folder / "out-pictures/turn-3.png") ==
        read_file(other.folder / "out-pictures/turn-3.png"));
  CHECK(one.debrief("lee", "svg") != other.debrief("lee", "svg"));
}

TEST_CASE("A spreadsheet loses nothing by being made from the story alone") {
  const Exports lesson;
  const Game game = GameFile::read(lesson.folder / "game", make_rulebook).game;
  const Viewer viewer = game.cast().viewer(GENERATE("umpire", "public", "lee"));
  const QByteArray whole = reports::as_csv(reports::gather(game, {viewer}));
  CHECK(whole.contains("We storm Richmond"));
  CHECK(reports::as_csv(reports::gather(game, {.viewer = viewer, .story_only = true})) == whole);
}

TEST_CASE("Typed text stays text in every kind of file") {
  Exports game("eastern-1862", {});
  argue_hostile(game.table);
  CHECK(game.debrief("public", "pdf").contains("</script><img src=x onerror=alert(1)> *a*"));
  CHECK_FALSE(game.debrief("public", "html").contains("<img src=x"));
  CHECK(
      game.debrief("public", "md")
          .contains(
              R"(&#60;/script&#62;&#60;img src=x onerror=alert(1)&#62; \*a\* \[b\](c) &#123;&#123;d&#125;&#125;)"));
  CHECK(game.debrief("public", "csv")
            .contains(R"({{d}} ""e"", é",'=HYPERLINK(1) ,Strong,67,argument:mcclellan,6,6,yes,success,)"));
  const QString odt = game.debrief("public", "odt");
  CHECK(is_xml(odt));
  CHECK(odt.contains("&lt;/scri"));
  const QString svg = game.debrief("public", "svg");
  CHECK(is_xml(svg));
  CHECK_FALSE(svg.contains("<img"));
}

TEST_CASE("An ODT has real headings and a map in each cell of a pair") {
  Exports game;
  const QString odt = game.debrief("umpire", "odt");
  CHECK(odt.contains(R"(<text:h text:style-name="Heading_20_1" text:outline-level="1">)"));
  const QString pair = odt.mid(odt.indexOf("What was true")).section("</table:table-cell>", 0, 0);
  CHECK(pair.count("<draw:image") == 1);
}

TEST_CASE("A report has summaries and findings and is filtered by role or tag") {
  Exports game;
  game.table.play(R"({"do":"summary","turn":2,"text":"The road south opens","audience":"public"})");
  game.table.play(R"({"do":"finding","text":"Bluffs were cheap","by":"lee","tags":"Bluff"})");
  game.table.play(R"({"do":"amend","step":1,"tags":["bluff"],"commentary":"Needs a reason"})");
  const auto has = [&game](const QString& viewer, const QStringList& flags) {
    const QString text = game.debrief(viewer, "odt", flags);
    std::string found;
    for (const char* words : {"road south", "Bluffs were", "blockade", "Southern spirit", "How each side"})
      found += text.contains(words) ? "y" : "-";
    return found;
  };
  CHECK(has("umpire", {}) == "yyyyy");
  CHECK(has("umpire", {"--for-class"}) == "y-yy-");
  CHECK(has("umpire", {"--role", "Lee"}) == "yy-yy");
  CHECK(has("umpire", {"--tag", "BLUFF"}) == "-yy-y");
  CHECK_FALSE(game.debrief("umpire", "md", {"--tag", "bluff"}).contains("hidden march"));
  CHECK(game.debrief("mcclellan", "md")
            .contains("| 1 | Our blockade starts to bite |  | Strong | It happens | Needs a reason |"));
  CHECK(game.cli({"debrief", "game", "--as", "public", "-o", "x.md", "--tag", "supply"}, 2)
            .contains("is tagged \"supply\""));
}

TEST_CASE("An export that fails or is cancelled leaves the older file whole") {
  const Exports game;
  CHECK(game.cli({"debrief", "game", "--as", "public", "-o", "nowhere/x.csv"}, 2)
            .startsWith("Cannot write nowhere/x.csv"));
  CHECK(
      game.cli({"debrief", "game", "--as", "public", "-o", "x.docx"}, 2).contains("must end in .html, .pdf"));
  const Path older = game.folder.holding("old.md", "older");
  std::ignore = game.folder.holding("old-pictures", "in the way");
  CHECK(game.cli({"debrief", "game", "--as", "public", "-o", "old.md"}, 2)
            .startsWith("Cannot write old-pictures/"));
  CHECK(read_file(older) == "older");

  const reports::ReportMaterial material =
      reports::gather(GameFile::read(game.folder / "game", make_rulebook).game, {Viewer::room()});
  const auto cancel_half_way = [](double done) {
    if (done > 0.5) throw reports::Cancelled();
  };
  for (const char* name : {"old.pdf", "old.html", "old.odt", "old.csv"}) {
    const Path path = game.folder.holding(name, "older");
    CHECK_THROWS_AS(reports::export_debrief(material, path, QPageSize::A4, cancel_half_way),
                    reports::Cancelled);
    CHECK(read_file(path) == "older");
  }
}

TEST_CASE("Every scenario has a debrief and a class pack") {
  std::vector<std::string> names{text_of(script_path("tea-party.json"))};
  for (const BuiltIn& built_in : built_in_scenarios()) names.emplace_back(built_in.id);
  for (const std::string& name : names) {
    CAPTURE(name);
    Exports game(name, {});
    game.table.win(game.table.see("active.0"), "", R"("method":"ladder")");
    for (const char* kind : {"html", "pdf", "csv"})
      CHECK(game.debrief("umpire", kind).contains("Fortune favours us"));
    game.cli({"handouts", QString::fromStdString(name), "-o", "pack.pdf"});
    const QStringList pages = game.words_in("pack.pdf").split('\f', Qt::SkipEmptyParts);
    const bool for_a_class = load_scenario(name)->scenario.for_a_class;
    const QString each_teams = for_a_class ? "what to argue from" : "Making an argument";
    CHECK(pages.filter(each_teams).size() == std::ssize(game.table.view()["roles"].fields()));
    CHECK(pages.filter("Plans by form").size() == (for_a_class ? 1 : 0));
    CHECK(pages.filter(": roster").size() == (game.table.view().has("terrain") ? 2 : 0));
    CHECK(pages.front().contains(for_a_class ? "A plan for 40 minutes" : "facilitator's guide"));
  }
}

TEST_CASE("A points battle has a debrief that keeps its cards and a roster for each side alone") {
  Exports game("brom-points", {{"table", GENERATE("screen", "real")}});
  for (const char* command :
       {R"({"do":"muster","side":"union","army":"A"})", R"({"do":"muster","side":"confederacy","army":"B"})",
        R"({"do":"card","unit":"24th Michigan"})", R"({"do":"next"})"})
    game.table.play(command);
  for (const char* kind : {"html", "pdf", "odt", "md"}) {
    CAPTURE(kind);
    CHECK(game.debrief("umpire", kind).simplified().contains("It hid 24th Michigan."));
    CHECK_FALSE(game.debrief("confederacy", kind).contains("Michigan"));
  }
  game.cli({"handouts", "game", "-o", "pack.pdf"});
  const QStringList pages = game.words_in("pack.pdf").split('\f');
  CHECK(pages.filter("Union: roster").join(' ').simplified().contains("infantry, on Union card 1"));
  CHECK(pages.filter("Confederacy").filter("Michigan").isEmpty());
  CHECK(pages.filter("setting up").join(' ').simplified().contains("Signal Hill, hill: ("));
}

TEST_CASE("A brigade battle has its tables and its set-up on paper and a debrief in either mode") {
  Exports game("sabine-1864", {{"table", GENERATE("screen", "real")}});
  for (const char* command : {R"({"do":"next"})", R"({"do":"initial-action","dice":[1,4]})",
                              R"({"do":"melee","unit":"gray","target":"lucas","dice":[9,2],"force":true})"})
    game.table.play(command);
  for (const char* kind : {"html", "pdf"})
    CHECK(game.debrief("union", kind).simplified().contains("Lucas loses 2 stands"));
  game.cli({"handouts", "game", "-o", "pack.pdf"});
  const QString pack = game.words_in("pack.pdf").simplified();
  for (const char* words : {"Fire, by its points", "Casualties: at least 2 to 1.", "Waul (13.2, 33.7)"})
    CHECK(pack.contains(words));
}

TEST_CASE("A sheet counts losses out of the exhaustion level") {
  const Exports game;
  game.cli({"handouts", "wilsons-creek-1861", "-o", "pack.pdf"});
  CHECK(game.words_in("pack.pdf").simplified().contains("Union Losses: 0 of 3"));
}

TEST_CASE("Each team's sheet has its own secrets and no others on either size of paper") {
  const Exports game;
  const auto [paper, size] =
      GENERATE(table<const char*, const char*>({{"a4", "(A4)"}, {"Letter", "(letter)"}}));
  game.cli({"handouts", "game", "-o", "pack.pdf", "--paper", paper, "--pupils", "8"});
  CHECK(run_program("pdfinfo", {"pack.pdf"}, game.folder.path()).contains(size));
  const QStringList pages = game.words_in("pack.pdf").split('\f', Qt::SkipEmptyParts);
  REQUIRE(pages.size() == 4 + (4 * 4) + 8);
  for (const char* words : {"slavery", "Emancipation", "out of bounds", "goes on from turn 4"})
    CHECK(pages[0].contains(words));
  for (qsizetype page = 0; page < pages.size(); ++page) {
    const QString text = pages[page].simplified();
    CAPTURE(text.toStdString());
    const bool sheet = page >= 4 && page < 20 && page % 4 == 0;
    CHECK(text.contains("Jackson, in DD") == (sheet && text.contains("· Confederacy ·")));
    CHECK(text.contains("Hooker, in Q") == (sheet && text.contains("· Union ·")));
    CHECK(text.contains("You are General Robert") == text.startsWith("Lee and Jackson Lee"));
  }
  game.cli({"handouts", "eastern-1862", "-o", "pack.pdf", "--option", "strengths=varied"});
  CHECK_FALSE(game.words_in("pack.pdf").contains("Hooker, in K, strength"));
}

TEST_CASE("The web page replays the game in a browser with no network") {
  Exports game("eastern-1862", {});
  argue_hostile(game.table);
  game.table.rule(R"({"kind":"condition","unit":"jackson","condition":"hidden"})");
  game.table.put("jackson", "W");
  game.table.pass_to("mcclellan");
  CHECK_FALSE(game.debrief("umpire", "html").contains("src=\"http"));
  // The export itself is untouched: this page works its controls from outside, and writes down what it shows.
  const Path harness = game.folder.holding(
      "harness.html", R"(<meta charset="utf-8"><pre id="log"></pre><iframe src="out.html" onload="
    const page = this.contentDocument, byId = (id) => page.getElementById(id);
    const say = (text) => { document.getElementById('log').textContent += text + '|'; };
    const jackson = (figure) => page.querySelector('#' + figure + ' img[alt^=Jackson]').alt;
    say(byId('replay').hidden); say(jackson('seen'));
    byId('forward').click(); say(byId('story').textContent.includes('</script><img src=x onerror'));
    byId('turn-forward').click(); say(jackson('seen')); say(byId('turn').textContent);
    byId('eyes').selectedIndex = 1; byId('eyes').onchange(); say(jackson('believed'));
    say(byId('beliefs').textContent.slice(0, 45));
    say(page.querySelectorAll('img[src=x]').length);
    byId('play').click(); say(byId('turn').textContent);
    setTimeout(() => say([...page.images].every((image) => image.naturalWidth > 0)), 2000);"></iframe>)");
  QString browser = QStandardPaths::findExecutable("chromium");
  if (browser.isEmpty()) browser = "chromium-browser";
  QStringList flags{"--headless",
                    "--disable-gpu",
                    "--disable-quic",
                    "--no-first-run",
                    "--disable-background-networking",
                    "--disable-component-update",
                    "--disable-sync",
                    "--host-resolver-rules=MAP * ~NOTFOUND",
                    "--allow-file-access-from-files",
                    "--virtual-time-budget=5000",
                    "--user-data-dir=" + gui::to_text(game.folder / "profile"),
                    "--dump-dom",
                    "file://" + gui::to_text(harness)};
  if (::geteuid() == 0) flags.prepend("--no-sandbox");
  const QString page = run_program(browser, flags, game.folder.path());
  CHECK(
      page.section("<pre id=\"log\">", 1).section("</pre>", 0, 0).toStdString() ==
      "false|Jackson, in S, strength 5|true|Jackson, in W, strength 5, hidden|Turn 1|Jackson, last seen in S|"
      "They last saw Jackson in S. The truth was W. |0|Turn 2|true|");
}

TEST_CASE("Every method and the objectives reach the report in any script") {
  const TempFolder folder;
  Exports game(
      text_of(folder.holding(
          "s.json",
          R"({"title":"Ειρήνη","rules":"matrix","sides":[{"name":"Москва","objectives":"Tenir jusqu’à Noël"},"Hà Nội"]})")),
      {});
  game.table.play(
      R"({"do":"argue","by":"МОСКВА","claim":"Мир","method":"pros-cons","against":["Łódź objects"],"dice":[6,6]})");
  game.table.play(R"({"do":"next"})");
  game.table.play(
      R"({"do":"argue","by":"hà-nội","claim":"Hòa bình","method":"vote","votes":[20,40,90],"dice":[41]})");
  game.table.play(
      R"({"do":"contest","closing":true,"dice":[6,1],"arguments":[{"by":"Москва","claim":"We held","rating":"strong"},{"by":"Hà Nội","claim":"We outlasted","rating":"average"}]})");
  game.table.play(R"({"do":"score","by":"Москва","objective":1,"umpire":"partly","note":"Until November"})");
  for (const char* kind : {"pdf", "html", "odt"}) {
    const QString report = game.debrief("public", kind).simplified();
    for (const char* words : {"Ειρήνη", "Москва", "Hà Nội", "Łódź objects", "The middle is 40%",
                              "We outlasted", "Noël", "Until November"}) {
      CAPTURE(kind, words);
      CHECK(report.contains(words));
    }
  }
}

}  // namespace
}  // namespace sandtable::test

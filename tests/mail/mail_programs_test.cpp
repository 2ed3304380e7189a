// What mail programs do to a reply and to a dispatch.
#include "base/text.hpp"
#include "mail/dispatch.hpp"
#include "mail/reply.hpp"
#include "support/catch.hpp"
#include "support/matchers.hpp"
#include "support/yorktown.hpp"
#include "view/viewing.hpp"

namespace sandtable::test {
namespace {

mail::Reply read_at_yorktown(const std::string& text) {
  static const Game game = Yorktown().game();
  return mail::read_reply(text, game);
}

constexpr const char* filled_form =
    "Role: Hamilton\nOrder: advance\nArgument: The defenders panic\nReasons:\n";

void check_reads_as(const std::string& text, const mail::Lines& reasons) {
  CAPTURE(text);
  const mail::Reply reply = read_at_yorktown(text);
  REQUIRE(reply.pleas.size() == 1);
  CHECK(reply.pleas[0].claim == "The defenders panic");
  CHECK(reply.pleas[0].reasons == reasons);
  REQUIRE(reply.orders.size() == 1);
  CHECK(reply.orders[0]["order"].text() == "advance");
}

TEST_CASE("Date lines and name blocks and headers in any language are not reasons") {
  const mail::Lines two{"It is dark", "They are few"};
  check_reads_as(read_file(sample_path("mail/attribution-as-reason.txt")), two);
  for (const char* name : {"mail/headers-as-reasons.txt", "mail/name-block-as-reasons.txt"})
    check_reads_as(read_file(sample_path(name)), {});
  for (const char* tail :
       {"Den tors 5 feb. 2026 kl 12:22 skrev Pat <pat@example.org>:\n> Sandtable dispatch: turn 1",
        "czw., 5 lut 2026 o 12:22 Pat\n<pat@example.org> napisał(a):\n\n> Hello",
        "Lähettäjä: Pat\nLähetetty: torstai\nAihe: Yorktown\n\nSandtable dispatch: turn 1",
        "Sam Smith\nHead of History\nTel. 01632 960000", "\nSam\nsam@example.org"})
    check_reads_as(filled_form + joined(two, "\n") + "\n" + tail, two);
  check_reads_as(filled_form + std::string("Weather: it is dark\nNumbers: they are few"),
                 {"Weather: it is dark", "Numbers: they are few"});
}

TEST_CASE("A forwarded reply is read as its sender wrote it") {
  const std::string gmail = read_file(sample_path("mail/forwarded-gmail.txt"));
  const std::string headers = "From: Sam <sam@example.org>\nSubject: Re: Yorktown 1781, turn 1: Hamilton\n";
  for (const std::string& text :
       {gmail, "Here is Sam's.\n\n" + gmail, "________________\n" + headers + "\n" + filled_form,
        std::string("Begin forwarded message:\n\n> From: Sam <sam@example.org>\n> Subject: Hamilton\n>\n> "
                    "Order: advance\n> Argument: The defenders panic")})
    check_reads_as(text, {});
}

// A line of 40 characters or more is joined to the next, unless it ends a sentence.
std::string as_outlook_shows(const std::string& text) {
  std::string joined_up;
  const std::vector<std::string> lines = lines_of(text);
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const std::string line(trimmed(lines[at]));
    const bool joins = count_characters(line) >= 40 &&
                       std::string_view(".!?").find(line.back()) == std::string::npos &&
                       at + 1 < lines.size() && !trimmed(lines[at + 1]).empty();
    joined_up += joins ? line + " " : lines[at];
  }
  return joined_up;
}

TEST_CASE("Lists survive Outlook's joining of lines") {
  const mail::Lines reasons{"The night is very dark and there is no moon",
                            "They have been shelled for five whole days", "We are many"};
  check_reads_as(as_outlook_shows(filled_form + ("- " + joined(reasons, "\n- "))), reasons);

  Yorktown game;
  game.win("hamilton",
           R"({"kind":"tell","audience":"hamilton","text":"A deserter says that they are \"asleep\""})");
  game.next(3);
  game.play(R"({"do":"reveal-seed"})");
  const Game stored = game.game();
  const std::string body =
      mail::write_dispatch(view_of(stored, {stored.scenario().viewer("hamilton")}),
                           {.first = true, .deadline = "Friday the sixth of February, at six in the evening"})
          .body;
  CHECK(as_outlook_shows(body) == body);
}

TEST_CASE("An argument that is marked secret in any usual way is a secret draft") {
  for (const char* line :
       {"Argument: SECRET - we bribe the sentry", "Argument: (secret) we bribe the sentry",
        "Argument: [SECRET] we bribe the sentry", "Argument: Secret: we bribe the sentry",
        "Argument (secret): we bribe the sentry", "Argument: we bribe the sentry (in secret)",
        "Argument: SECRET\nwe bribe the sentry", "Argument: SECRET we bribe the sentry",
        "Argument: we bribe the sentry\n\nPlease keep this secret."}) {
    CAPTURE(line);
    const mail::Reply reply = read_at_yorktown(line);
    REQUIRE(reply.pleas.size() == 1);
    CHECK(reply.pleas[0].secret);
    CHECK(reply.pleas[0].claim == "we bribe the sentry");
  }
  CHECK_FALSE(read_at_yorktown("Argument: Secret agents find their secret").pleas.at(0).secret);
}

TEST_CASE("A saved email and text that is not UTF-8 are refused by name") {
  CHECK_THAT(error_from([] {
               read_at_yorktown("MIME-Version: 1.0\nContent-Transfer-Encoding: base64\n\nT3JkZXI=");
             }),
             has_text("saved email (.eml)"));
  CHECK(error_from([] { read_at_yorktown("Order: advance\nArgument: caf\xE9"); }) ==
        "The reply:2: This is not UTF-8 text. Save it as UTF-8.");
}

TEST_CASE("A dispatch has the briefing until its player has replied") {
  Yorktown played;
  played.order("hamilton", "advance");
  played.next(3);
  Game game = played.game();
  for (const char* role : {"hamilton", "campbell"})
    game.commit(Mailbox{RoleId(role), {}, {{StepId::start, 1}}});
  CHECK_FALSE(mail::cover_for(game, game.cast().viewer("hamilton")).first);
  CHECK(mail::cover_for(game, game.cast().viewer("campbell")).first);
}

}  // namespace
}  // namespace sandtable::test

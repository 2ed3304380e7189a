#include "mail/reply.hpp"

#include <random>

#include "base/text.hpp"
#include "game/game.hpp"
#include "json/json.hpp"
#include "mail/dispatch.hpp"
#include "support/catch.hpp"
#include "support/yorktown.hpp"

namespace sandtable::test {
namespace {

// "advance | claim | reason; reason | unplaced".
std::string draft_of(const mail::Reply& reply) {
  std::string draft;
  for (const Value& order : reply.orders) draft += order["order"].text() + order["to"].text();
  for (const mail::Plea& plea : reply.pleas) draft += " | " + plea.claim + " | " + joined(plea.reasons, "; ");
  for (const std::string& piece : reply.unplaced) draft += " ? " + piece;
  return draft;
}

std::string hamilton_wrote(std::string_view text) {
  static const Game game = Yorktown().game();
  return draft_of(mail::read_reply(text, game, RoleId("hamilton")));
}

std::string with_quote_marks(const std::string& text) {
  std::string marked;
  for (const std::string& line : lines_of(text)) marked += "> " + line;
  return marked;
}

constexpr const char* usual_draft = "advance | They lose heart | It is dark; They are tired; We are many";

TEST_CASE("A reply may name its sender by redoubt or regiment") {
  const Game game = Yorktown().game();
  const auto sender = [&game](const std::string& words) {
    return mail::read_reply("Role: " + words + "\nOrder: hold", game, {}).role.str();
  };
  CHECK(sender("Redoubt 9") == "mcpherson");
  CHECK(sender("the garrison of Redoubt 10") == "campbell");
  CHECK(sender("Royal Deux-Ponts") == "viomenil");
  CHECK(sender("Redoubt No. 9") == "mcpherson");
  CHECK(sender("Gatinais") == "viomenil");
  CHECK(sender("Light Infantry") == "hamilton");
  CHECK(sender("Garrison of redoubt").empty());
}

TEST_CASE("A reply reads the same however it is labelled and listed") {
  for (const char* text : {
           "Order: advance\nArgument: They lose heart\nReasons:\n1. It is dark\n2. They are tired\n3. We are "
           "many",
           "MOVE: ADVANCE\r\nEFFECT: They lose heart\r\nSUPPORT:\r\n- It is dark\r\n- They are tired\r\n- We "
           "are many\r\n",
           "action : Advance.\n\neffect: They lose heart\n\nbecause\n\n• It is dark\n\n• They are tired\n\n• "
           "We are many",
           "*Order:* advance\n**Argument**: They lose heart\n*Reasons:* It is dark; They are tired; We are "
           "many",
           "My order - advance\nOur argument - They lose heart\nReasons: 1) It is dark 2) They are tired 3) "
           "We are many",
           "Order: advance. Argument: They lose heart, reasons: (a) It is dark (b) They are tired (c) We are "
           "many",
           "Order: advance\nArgument: They lose heart because It is dark, because They are tired and because "
           "We are many",
           "Order: advance\nArgument: They lose heart\nBecause It is dark, They are tired, and We are many",
           "Order: advance\nArgument: They lose heart\nBecause It is dark\nBecause They are tired\nBecause "
           "We are many",
           "Order\nadvance\n\nArgument\nThey lose heart\n\nReasons\nIt is dark\nThey are tired\nWe are many",
           "Argument: They lose heart\n  a) It is dark\n  b) They are tired\n  c) We are "
           "many\nOrder:\u00a0advance",
           "Order: advance\nArgument: They lose heart\nReason 1: It is dark\nReason 2: They are "
           "tired\nReason #3: We are many",
           "1. Order: advance\n2. Argument: They lose heart because:\n* It is dark\n* They are tired\n* We "
           "are many",
           "> Order:\nadvance\n> Argument:\nThey lose heart\n> Reasons:\n> 1.\nIt is dark\n> 2.\nThey are "
           "tired\n> 3.\nWe are many",
       }) {
    CAPTURE(text);
    CHECK(hamilton_wrote(text) == usual_draft);
    CHECK(hamilton_wrote(std::string("\xEF\xBB\xBF") + text) == usual_draft);
  }
  CHECK(hamilton_wrote(
            "Argument: They run\nReasons: Lt. Col. Laurens is behind Redoubt 9. It is 8:00 at night.") ==
        " | They run | Lt. Col. Laurens is behind Redoubt 9.; It is 8:00 at night.");
  CHECK(hamilton_wrote("Argument: He gives the order: no firing\nReasons: cold, wet and hungry men") ==
        " | He gives the order: no firing | cold, wet and hungry men");
}

TEST_CASE("Hard-wrapped lines are joined again") {
  CHECK(hamilton_wrote("Order: advance\n"
                       "Argument: The garrison fires far too high to hurt anybody, and Colonel\n"
                       "Hamilton's men cross the open ground in perfect silence and in good\n"
                       "order\n"
                       "Reasons:\n"
                       "1. The sentries have been staring at the flashes of the siege guns\n"
                       "because they expect no attack\n"
                       "2. No moon\n"
                       "   at all\n") ==
        "advance | The garrison fires far too high to hurt anybody, and Colonel Hamilton's men cross the "
        "open ground in perfect "
        "silence and in good order | The sentries have been staring at the flashes of the siege guns because "
        "they expect no attack; No moon at all");
}

TEST_CASE("The signature and the quoted thread are left aside and can be seen") {
  const Game game = Yorktown().game();
  const std::string own =
      "Order: advance\nArgument: They lose heart\nReasons:\nIt is dark\nThey are tired\nWe are many\n";
  const std::string dispatch = mail::dispatch_for(game, game.cast().viewer("hamilton")).body;
  const std::string older = "Order: hold\nArgument: An old one\n";
  const std::string thread = dispatch + "\n" + older;
  for (const std::string& tail : {
           "\n-- \nPat Smith\n\nOn Fri, 25 Dec 2026 at 09:12, The Umpire <umpire@example.org>\nwrote:\n\n" +
               with_quote_marks(dispatch + with_quote_marks(older)),
           "Cheers,\nPat\nSent from my iPhone\n\n> On Dec 25, 2026, Umpire wrote:\n" +
               with_quote_marks(dispatch),
           "\nBest regards\nPat\n________________________________\nFrom: Umpire\nSent: Friday\nSubject: "
           "News\n\n" +
               thread,
           "Your obedient servant, Pat\n-----Original Message-----\n" + dispatch,
           "\nThanks, Pat\n\nAm 25.12.2026 um 09:12 schrieb Umpire:\n" + dispatch,
       }) {
    CAPTURE(tail.substr(0, 60));
    const mail::Reply reply = mail::read_reply(own + tail, game);
    CHECK(draft_of(reply) == usual_draft);
    CHECK(reply.role.str() == "hamilton");
    CHECK(reply.warnings.empty());
    CHECK(reply.left_aside.find("Pat") != std::string::npos);
    CHECK(reply.left_aside.find("YOUR BRIEFING") != std::string::npos);
  }
  const mail::Reply in_place =
      mail::read_reply(with_quote_marks(replaced(dispatch, "Order:", "Order: advance")), game);
  CHECK(draft_of(in_place) == "advance");
  CHECK(in_place.warnings.at(0).starts_with("Answers were found inside the quoted text"));
}

TEST_CASE("A reply to an old turn or from another player is flagged") {
  Yorktown table;
  const std::string old =
      with_quote_marks(mail::dispatch_for(table.game(), table.game().cast().viewer("campbell")).body);
  table.next(3);
  Game game = table.game();
  for (const std::string& text :
       {"Order: fire\n\n" + old, "Turn: 2\nOrder: fire\n\n" + old,
        std::string("Role: Campbell\nTurn 1\nOrder: fire"),
        std::string("Subject: Re: Yorktown 1781, turn 1: Campbell\n\nOrder: fire")}) {
    const mail::Reply reply = mail::read_reply(text, game);
    CHECK(reply.other_turn);
    CHECK(reply.warnings == mail::Lines{"This answers turn 1, and it is now turn 2."});
    CHECK(draft_of(reply) == "fire");
  }
  game.commit(Mailbox{RoleId("mcpherson"), "Sam <sam@example.org>", {}});
  CHECK(mail::read_reply("From: Sam <SAM@example.org>\n\nOrder: fire", game).role.str() == "mcpherson");
  CHECK(mail::read_reply("From: sam@example.org\n\nRole: Campbell\nOrder: fire", game)
            .warnings.at(0)
            .ends_with("seems to come from McPherson."));
  const mail::Reply nameless = mail::read_reply("From: notsam@example.org\n\nOrder: fire", game);
  CHECK(draft_of(nameless) + nameless.warnings.at(0) == " ? fireIt does not say whose it is.");
}

TEST_CASE("What is not plain is shown and not guessed") {
  CHECK(hamilton_wrote("Order: do not advance") == " ? do not advance");
  CHECK(hamilton_wrote("Order: hold your fire") == " ? hold your fire");
  CHECK(hamilton_wrote("Order: charge") == " ? charge");
  CHECK(hamilton_wrote("Order: advance\nOrder: hold") == " ? advance ? hold");
  CHECK(hamilton_wrote(
            "Hi Jo,\n\nOrder: advance\nWhen is the next one due?\n\nRegards\nPat\nPS: change that to hold") ==
        "advance ? When is the next one due? ? PS: change that to hold");
  const Game game = Yorktown().game();
  const auto warnings = [&game](std::string_view text) {
    return joined(mail::read_reply(text, game, RoleId("hamilton")).warnings, " ");
  };
  CHECK(warnings("Order: we keep advancing") == R"("we keep advancing" is read as Advance.)");
  CHECK(warnings("Argument: x\nReasons: a; b; c; d") == "It has 4 reasons, and at most 3 count.");
  CHECK(warnings("Go for it") == "No order or argument was found in it.");
}

TEST_CASE("Replies that are easy to misread") {
  for (const auto& [text, draft] : std::initializer_list<std::pair<const char*, const char*>>{
           {"> Order: advance\n> Argument:\nThey panic", "advance | They panic | "},
           {"Argument: We are many\nReasons:\n1. Lafayette has promised us two more companies, and they have "
            "been\nsent from the rear\n2. It is dark",
            " | We are many | Lafayette has promised us two more companies, and they have been sent from the "
            "rear; It is dark"},
           {"Order: advance\n\nThanks, Pat.\nActually, make that hold.",
            "advance ? Actually, make that hold."},
           {"--- Turn 1 ---\nOrder: advance\n\n--- My argument ---\nThey panic", "advance | They panic | "},
           {"order: advance argument: they panic reasons: its dark, they are tired, we are many",
            "advance | they panic | its dark; they are tired; we are many"},
           {"Order: Stop firing", " ? Stop firing"},
           {"Order: Storm the parapet under fire", " ? Storm the parapet under fire"},

           {"Order: Hamilton will open fire", "fire"},
           {"Argument: x\nReasons:\nit is very dark and they cannot see us\nthey have been shelled",
            " | x | it is very dark and they cannot see us; they have been shelled"},
           {"Argument: x\nReasons: It is dark; they are tired\nSam",
            " | x | It is dark; they are tired ? Sam"},
           {"Argument: x\n1. Dark\n2. Tired\n- Sam", " | x | Dark; Tired ? - Sam"},
           {"Argument: My men are spurred on by the sight of the French at Redoubt\n9. They gain morale.",
            " | My men are spurred on by the sight of the French at Redoubt 9. They gain morale. | "},
           {"Argument: The garrison fires too high\nin the dark and wastes its volley\nReasons: they are "
            "tired and cold and\nhungry; we are quiet",
            " | The garrison fires too high in the dark and wastes its volley | they are tired and cold and "
            "hungry; we are quiet"},
           {"Order: hold\nArgument: none\nReasons: n/a", "hold"},
           {"> Reasons:\n> 1.\n\nSorry this is late.\nOrder: hold", "hold ? Sorry this is late."},
           {"Argument: x\n\nReasons:\n\nIt is dark\n\nThey are tired", " | x | It is dark; They are tired"},
           {"Argument: x\nReason 1: They are tired. They have not slept.",
            " | x | They are tired. They have not slept."},
           {"argument: x\nreasons: it is dark. they are tired.", " | x | it is dark.; they are tired."},
       }) {
    CAPTURE(text);
    CHECK(hamilton_wrote(text) == draft);
  }
  const Game game = Yorktown().game();
  CHECK(mail::read_reply("Here are my orders for turn 3.\nOrder: hold", game).other_turn);
  CHECK(mail::read_reply("Secret argument: We bribe a sentry", game).pleas.at(0).secret);
}

TEST_CASE("A second argument is kept apart and secret however its label says so") {
  const Game game = Yorktown({}, "eastern-1862").game();
  const auto read = [&game](const std::string& label) {
    return mail::read_reply(
        "Argument 1: We dig in\nReasons: spades\n" + label + " we mine the James\nReasons: torpedoes", game,
        RoleId("lee"));
  };
  for (const auto& [label, secret] : {std::pair("Argument 2 (secret):", true),
                                      {"Argument 2 (secret please):", true},
                                      {"**Argument #2 [keep this secret]:**", true},
                                      {"Argument 2, in secret:", true},
                                      {"Argument 2 - SECRET:", true},
                                      {"Argument 2: SECRET:", true},
                                      {"Argument 2:\nSECRET:", true},
                                      {"SECRET:", true},
                                      {"Secret second argument:", true},
                                      {"My other private argument:", true},
                                      {"Argument two:", false},
                                      {"2nd argument:", false},
                                      {"Argument 2 (not secret):", false}}) {
    CAPTURE(label);
    const mail::Reply reply = read(label);
    REQUIRE(draft_of(reply) == " | We dig in | spades | we mine the James | torpedoes");
    CHECK(reply.pleas[1].secret == secret);
    CHECK_FALSE(reply.pleas[0].secret);
  }
  // Its words are among the first argument's reasons, which must not then be made public.
  CHECK(std::ranges::all_of(read("Secret plan:").pleas, &mail::Plea::secret));
  CHECK(mail::read_reply("Argument: We dig\nSECRET: do not show the Union", game).pleas.at(0).secret);
  CHECK(hamilton_wrote("Argument: x\nReasons:\ngold\nPublic support\nNew orders\nthe dark") ==
        " | x | gold; Public support; New orders; the dark");
}

TEST_CASE("A plain request for secrecy makes an argument secret") {
  const Game game = Yorktown().game();
  for (const auto& [words, secret] :
       {std::pair("Argument: She steals the plans (keep this one secret please)", true),
        {"Argument: For your eyes only: a deserter guides us", true},
        {"Argument: Don't tell the French, but we send a spy", true},
        {"Argument: We send a spy\n\nCheers\nAnn\n\nP.S. keep argument 1 secret", true},
        {"Argument: We send a spy\nSecret: yes", true},
        {"Argument: We send a spy\nPros: gold\nCons: he is honest\nSecret: yes", true},
        {"Argument: We send a spy\nReasons: gold\nSecret: keep this secret please", true},
        {"Argument: We send a spy\nSecret: true", true},
        {"Turn: 1 (this is secret)\nArgument: We send a spy", true},
        {"Argument: We cross\nReasons: The river is between us and them; we keep hidden", false},
        {"Argument: We send a spy\nSecret: no", false},
        {"Argument: It is no secret that they keep no watch", false}}) {
    CAPTURE(words);
    const mail::Reply reply = mail::read_reply(words, game, RoleId("hamilton"));
    REQUIRE(reply.pleas.size() == 1);
    CHECK(reply.pleas[0].secret == secret);
  }
}

TEST_CASE("A reply may stay put and decline to argue") {
  const Game game = Yorktown({}, "eastern-1862").game();
  for (const std::string move : {"hold", "stay put in Washington", "none"}) {
    const mail::Reply reply = mail::read_reply("Move: " + move + "\nArgument: none this turn, thanks", game,
                                               RoleId("porter"), "The reply", mail::Due::next_go);
    CHECK(draft_of(reply).empty());
    CHECK(reply.staying == std::vector{UnitId("porter")});
  }
}

TEST_CASE("A move on a map is read from the places that are open") {
  const Game game = Yorktown({{"order-of-play", "sealed"}}, "eastern-1862").game();
  const auto wrote = [&game](const char* role, std::string_view text) {
    return draft_of(mail::read_reply(text, game, RoleId(role)));
  };
  for (const char* text :
       {"Move: p", "Move: I move from J to P", "Action: Burnside P", "Order: march into area P."})
    CHECK(wrote("burnside", text) == "P");
  CHECK(wrote("burnside", "Move: to Winchester") == "O");
  CHECK(wrote("burnside", "Move: take and hold P") == " ? take and hold P");
  CHECK(wrote("burnside", "Move: cancel my move to P") == " ? cancel my move to P");
  CHECK(wrote("burnside", "Move: I stay put") == "J");
  CHECK(wrote("burnside", "Move: I go south") == " ? I go south");
  CHECK(wrote("burnside", "Move: EE") == " ? EE");
  CHECK(wrote("lee", "Argument 1: Rain\nBecause it is April\nArgument 2: Mud\nBecause it rained") ==
        " | Rain | it is April | Mud | it rained");
}

TEST_CASE("No word of a reply is ever dropped") {
  const Game game = Yorktown().game();
  const std::vector<std::string> pieces{"Order: ",
                                        "Argument: ",
                                        "Reasons:",
                                        "because ",
                                        "1. ",
                                        "2) ",
                                        "- ",
                                        "> ",
                                        "\n",
                                        "\n",
                                        "\n\n",
                                        "; ",
                                        ", and ",
                                        ". ",
                                        "-- \n",
                                        "Regards\n",
                                        "On Monday Jo wrote:\n",
                                        "From: ",
                                        "Role: ",
                                        "Turn: ",
                                        "PS ",
                                        "é ",
                                        "  "};
  std::mt19937 random(1781);
  for (int round = 0; round < 3000; ++round) {
    std::string text;
    std::vector<std::string> words;
    for (int piece = 0; piece < 14; ++piece) {
      text += pieces[random() % pieces.size()];
      if (random() % 2 == 0)
        text += words.emplace_back(std::string("Word") + static_cast<char>('k' + piece)) + " ";
    }
    const std::string kept = to_json(mail::encode_reply(mail::read_reply(text, game, RoleId("hamilton"))));
    CAPTURE(text, kept);
    REQUIRE(std::ranges::all_of(
        words, [&kept](const std::string& word) { return kept.find(word) != std::string::npos; }));
  }
}

}  // namespace
}  // namespace sandtable::test

#include "teams/device_commands.hpp"

#include "base/text.hpp"
#include "host/replies.hpp"
#include "host/senders.hpp"
#include "json/json.hpp"

namespace sandtable::teams {
namespace {

const Grammar& device_grammar() {
  static const Grammar grammar = [] {
    const FormField role{"role", FieldType::text, Need::required};
    const FormField device{"device", FieldType::number, Need::required};
    Grammar all;
    all.commands = {{{"invite", "Invite a team", {role, {"renew", FieldType::flag}}}, {}},
                    {{"devices", "List the devices", {}}, {}},
                    {{"admit", "Admit a device", {device, role}}, {}},
                    {{"remove-device", "Remove a device", {device}}, {}}};
    return all;
  }();
  return grammar;
}

bool is_about_devices(const Value& command) {
  if (!command.is_object() || names_a_sender(command)) return false;
  return std::ranges::any_of(command.fields(), [](const Value::Field& field) {
    return slug(field.key) == "do" && field.value.is_text() &&
           find_form(device_grammar().commands, slug(field.value.text())) != nullptr;
  });
}

ViewerId invited_by(const Command& command, const Cast& cast) {
  const Viewer viewer = cast.viewer(command.text("role"));
  if (!viewer.role && viewer != Viewer::room())
    throw Refusal(Fault::unknown_name,
                  "role: " + in_quotes(command.text("role")) + " is not a role, or public.");
  return viewer.id;
}

Value encode_device(const Device& device) {
  return Value::object({{"device", static_cast<int>(device.id)}, {"name", device.name}})
      .set_some("role", device.viewer)
      .set("connected", device.connected)
      .set("writing", device.writing);
}

Value carry_out(Service& service, const Game& game, const Value& given) {
  const Command command = read_command(given, {&device_grammar(), &game.scenario(), &game.world()});
  Value reply = Value::object({{"ok", true}});
  if (command.verb() == "invite") {
    const ViewerId viewer = invited_by(command, game.cast());
    if (command.flag("renew")) service.renew(viewer);
    const std::string link = service.links({viewer}).front();
    return reply.set("link", link).set("token", link.substr(link.find('#') + 1));
  }
  const DeviceId device{command.number("device")};
  if (command.verb() == "admit") service.admit(device, invited_by(command, game.cast()));
  if (command.verb() == "remove-device") service.remove(device);
  return reply.set("address", service.address())
      .set("code", service.invitation().room_code)
      .set("devices", list_of(service.devices(), encode_device));
}

}  // namespace

std::string answer_umpire(Service& service, Host& host, std::string_view text) {
  try {
    if (const Value command = parse_command(text); is_about_devices(command))
      return to_json(carry_out(service, host.game(), command));
  } catch (const Refusal& refusal) {
    return to_json(refusal_reply(refusal));
  }
  std::string reply = answer(host, text);
  service.follow_game();
  return reply;
}

}  // namespace sandtable::teams

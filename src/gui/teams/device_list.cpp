#include "gui/teams/device_list.hpp"

#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/teams/device_menus.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

// No id has it, so a waiting device's key is never a role's.
constexpr char waiting_mark = '#';

Row devices_row(const ViewerId& viewer, Run name, const std::vector<teams::Device>& devices,
                bool shows_writing) {
  constexpr qsizetype most_named = 4;
  QStringList names;
  bool connected = false;
  bool writing = false;
  for (const teams::Device& device : devices) {
    if (device.viewer != viewer) continue;
    const QString device_name = qs(device.name).replace(' ', QChar::Nbsp);
    device.connected ? names.prepend(device_name)
                     : names.append(DeviceList::tr("%1 (away)").arg(device_name));
    connected = connected || device.connected;
    writing = writing || (device.writing && shows_writing);
  }
  if (names.size() > most_named)
    names = names.mid(0, most_named) << DeviceList::tr("and %1 more").arg(names.size() - most_named);
  Run state{names.isEmpty() ? DeviceList::tr("no device") : QString(), Tone::muted};
  if (connected)
    state = {writing ? DeviceList::tr("writing…") : DeviceList::tr("connected"), Tone::good, true};
  return {.key = qs(viewer),
          .runs = {std::move(name), {"  " + names.join(", "), Tone::muted}},
          .trailing = state};
}

}  // namespace

DeviceList::DeviceList(GameDocument& document, TeamServer& server)
    : document_(&document), server_(&server), rows_(new RowList("devices", 100)) {
  rows_->setAccessibleName(tr("Devices"));
  rows_->setToolTip(tr("Click a team to copy or renew its link, or to remove a device"));
  fill_with(this, rows_);
  connect(rows_, &RowList::opened, this, &DeviceList::open);
}

void DeviceList::refresh() {
  const std::vector<teams::Device>& devices = server_->devices();
  const View& view = document_->view();
  // Under seal, the room may not know even who is writing.
  const bool shows_writing = view.viewer.is_umpire() || !view.situation.sealed;
  std::vector<Row> rows;
  for (const RoleView& role : view.roles) {
    const ViewerId viewer(role.id.str());
    if (!role.bot.empty() && std::ranges::count(devices, viewer, &teams::Device::viewer) == 0) continue;
    const Side* side = view.sides.find(role.side);
    Row& row = rows.emplace_back(devices_row(viewer, side_run(qs(role.name), side), devices, shows_writing));
    if (side != nullptr) row.mark = *side;
  }
  rows.push_back(devices_row(Viewer::room().id, {tr("Only watching")}, devices, false));
  // These come last, so that an arrival moves no row from under the pointer.
  for (const teams::Device& device : devices) {
    if (device.viewer || !device.connected) continue;
    rows.push_back({.key = waiting_mark + QString::number(static_cast<int>(device.id)),
                    .runs = {{qs(device.name), Tone::ink, true}},
                    .trailing = {tr("asks to join")},
                    .lit = true});
  }
  rows_->set_rows(rows);
}

void DeviceList::open(const QString& key) {
  const QPoint at = rows_->viewport()->mapToGlobal(rows_->visualItemRect(rows_->currentItem()).bottomLeft() +
                                                   QPoint(em(2), 0));
  if (key.startsWith(waiting_mark))
    return open_admission_menu(*document_, *server_, teams::DeviceId{key.mid(1).toInt()}, *this, at);
  open_link_menu(*document_, *server_, ViewerId(key.toStdString()), *this, at);
}

}  // namespace sandtable::gui

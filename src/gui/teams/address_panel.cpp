#include "gui/teams/address_panel.hpp"

#include <QPushButton>

#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "paint/kit/strings.hpp"
#include "teams/addresses.hpp"

namespace sandtable::gui {

AddressPanel::AddressPanel(TeamServer& server)
    : server_(&server),
      own_(new Chooser("own-address", tr("This computer's address"))),
      public_(make_line("public-address", tr("Such as https://games.example.org"))) {
  setObjectName("addresses");
  QPushButton* use = make_button(tr("Use it"), "use-public-address", this, &AddressPanel::use_public_address);
  public_->setAccessibleName(tr("The public address of a tunnel or proxy"));
  public_->setText(qs(server.service().invitation().public_address));
  fill_with(this, column_of({section(tr("This computer's address"), own_),
                             section(tr("Or a tunnel's or proxy's"), row_of({widening(public_), use}))},
                            10));
  connect(own_, &Chooser::activated, this, [this] { server_->choose_address(own_->id()); });
}

void AddressPanel::use_public_address() {
  server_->set_public_address(public_->text().trimmed().toStdString());
}

void AddressPanel::refresh() {
  const teams::Invitation& invitation = server_->service().invitation();
  const std::vector<teams::Adapter> adapters = server_->adapters();
  std::vector<Named> choices;
  for (const teams::Adapter& adapter : adapters) {
    const QString address = qs(adapter.address);
    choices.push_back(
        {address, adapter.name.empty() ? address : address + " · " + cut_short(qs(adapter.name), 24)});
  }
  const auto chosen = std::ranges::find(adapters, invitation.address, &teams::Adapter::address);
  if (chosen == adapters.end()) choices.push_back({qs(invitation.address), qs(invitation.address)});
  own_->offer(choices);
  own_->choose(invitation.address);
  own_->setEnabled(invitation.public_address.empty());

  doubt_.clear();
  if (!invitation.public_address.empty()) return;
  if (invitation.address.starts_with("127.")) {
    doubt_ = tr("Only this computer can reach this address. Join the teams' Wi-Fi, or give another address.");
  } else if (chosen == adapters.end()) {
    doubt_ = tr("This computer no longer has this address. Choose another.");
  } else if (!teams::is_reachable(*chosen)) {
    doubt_ = tr("A phone may not reach this address, which looks like a VPN's or a virtual machine's.");
  }
}

}  // namespace sandtable::gui

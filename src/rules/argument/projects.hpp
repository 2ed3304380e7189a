#pragma once

#include "engine/play.hpp"

// A big project is an effect that needs up to three successes. Its progress is a track, so that every screen,
// chart and dispatch shows it.
namespace sandtable::argument {

Form project_form();
void advance_project(Play& play, const Effect& effect, const Cause& cause);
// One for each of the side's unfinished projects that `knower` knows of.
std::vector<TemplateOffer> project_templates(const World& world, const SideId& side, const Viewer& knower);

}  // namespace sandtable::argument

#pragma once

#include "rules/argument/templates.hpp"
#include "rules/matrix/theater.hpp"

namespace sandtable::matrix {

// The scenario's templates, or with none, a few that suit any matrix game.
void read_matrix_templates(const Reader& list, const Scenario& scenario, argument::Templates& templates);

// Fills the blanks of a role's templates, from what `knower` knows.
class Blanks {
 public:
  Blanks(const KnownNames& known_names, const Theater& theater, const Role& role, Viewer knower,
         Arguing arguing)
      : scenario_(known_names.scenario),
        world_(known_names.world),
        theater_(theater),
        role_(&role),
        knower_(std::move(knower)),
        arguing_(arguing) {}

  std::vector<argument::Filler> operator()(const std::string& blank, const argument::Filled& so_far) const;

 private:
  [[nodiscard]] std::vector<const Unit*> armies() const;
  [[nodiscard]] std::vector<argument::Filler> enemies() const;
  [[nodiscard]] std::vector<argument::Filler> other_sides() const;
  [[nodiscard]] std::vector<argument::Filler> roles(bool of_the_enemy) const;
  [[nodiscard]] std::vector<PlaceId> battlefields() const;
  [[nodiscard]] std::vector<PlaceId> anywhere(const argument::Filled& so_far) const;
  [[nodiscard]] std::vector<argument::Filler> places(const std::vector<PlaceId>& ids) const;

  const Scenario* scenario_;
  const World* world_;
  Theater theater_;
  const Role* role_;
  Viewer knower_;
  Arguing arguing_;
};

}  // namespace sandtable::matrix

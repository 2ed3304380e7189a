#include <QApplication>
#include <iostream>

#include "bench/bench.hpp"
#include "gui/rig.hpp"

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  try {
    sandtable::test::prepare_application();
    const QString only = QApplication::arguments().value(1);
    using namespace sandtable::bench;
    if (only == "pan") return pan_big_map(QApplication::arguments().value(2)) ? 0 : 1;
    bool met = true;
    for (const auto& [name, measure] : {std::pair("launch", &measure_launch),
                                        {"repaint", &measure_repaint},
                                        {"timeline", &measure_timeline},
                                        {"drag", &measure_drag},
                                        {"map", &measure_big_map}}) {
      if (only.isEmpty() || only == name) met = measure() && met;
    }
    std::cout << (met ? "Every target is met.\n" : "A target is missed.\n");
    return met ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}

// Mara comes to like or resent you. Run it as: companion camp.toml share_food (or mock)
#include <camarade.hpp>
#include <iostream>

using namespace std::chrono_literals;

int main(int argc, char **argv) try {
    auto world = camarade::World::open_file(argc > 1 ? argv[1] : "camp.toml");
    const auto you = world.character("you"), mara = world.character("mara");

    for (int frame = 0; frame < 60 * 60; frame++) {
        if (frame % 600 == 0) world.did(you, argc > 2 ? argv[2] : "mock", mara);
        world.advance(1.0s / 60);

        for (const auto &event : world.events()) {
            if (event.kind == CAMARADE_EVENT_KIND_SAID) std::cout << "Mara: " << event.text << '\n';
        }
    }

    const double attraction = world.bond(mara, you).attraction;
    std::cout << "Mara " << (attraction > 0 ? "likes" : "resents") << " you.\n";
} catch (const camarade::Error &error) {
    std::cerr << error.what() << '\n';
    return 1;
}

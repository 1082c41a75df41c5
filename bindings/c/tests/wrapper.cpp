// What the C++ header adds. Run it in the folder of camp.toml.
#include <camarade.hpp>

#include "expect.h"

using namespace std::chrono_literals;
using camarade::World;

template <typename Work> static CamaradeStatus status_of(Work work) {
    try {
        work();
        return CAMARADE_STATUS_OK;
    } catch (const camarade::Error &error) {
        EXPECT(*error.what() && error.json().find("\"kind\"") != std::string::npos);
        return error.status();
    }
}

int main() {
    auto world = World::open_file("camp.toml", 7);
    const auto you = world.character("you"), mara = world.character("mara");
    EXPECT(world.key(mara) == "mara");
    EXPECT(status_of([&] { world.did(you, "juggle"); }) == CAMARADE_STATUS_UNKNOWN_NAME);
    EXPECT(status_of([] { World::open_toml("format = "); }) == CAMARADE_STATUS_BAD_SCENARIO);
    EXPECT(status_of([] { World::load({}); }) == CAMARADE_STATUS_BAD_SAVE);
    EXPECT(status_of([] { World().hash(); }) == CAMARADE_STATUS_NOTHING_OPEN);

    int asked = 0;
    world.submit(R"({"type":"set_task","group":"party","task":"game"})");
    world.advance(1min, [&](const camarade::Advanced &at) {
        asked++;
        world.submit(R"({"type":"options","choices":[{"action":"share_food"}],"request":)" +
                     std::to_string(at.request_id) + "}");
    });
    EXPECT(asked > 0 && world.query(R"({"type":"time_ms"})") == "60000");
    EXPECT(!world.events().empty() && world.events().size() == 0);

    EXPECT(world.advance_part(1min).stop == CAMARADE_STOP_REQUEST);
    EXPECT(world.advance_part(0s, 1).stop == CAMARADE_STOP_BUDGET);
    world.advance(0s);
    EXPECT(world.query(R"({"type":"time_ms"})") == "120000");

    world.start(you, "mock", mara);
    world.advance(1s);
    std::vector<camarade::Expression> faces;
    world.expressions({you, mara}, faces);
    EXPECT(faces.size() == 2 && faces[1].posture.lean == world.expression(mara).posture.lean);
    EXPECT(world.feeling(mara).intensity > 0);
    EXPECT(World::load(world.save()).hash() == world.hash());

    CamaradeWorld *handle = world.handle();
    {
        const World moved = std::move(world);
        EXPECT(moved.handle() == handle);
        EXPECT(status_of([&] { world.hash(); }) == CAMARADE_STATUS_BAD_CALL);
    }
    EXPECT(camarade_close(handle) == CAMARADE_STATUS_NOTHING_OPEN);
    return failures > 0;
}

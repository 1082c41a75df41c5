// Mara comes to like or resent you. Run it as: companion camp.toml share_food (or mock)
#include <camarade.h>
#include <stdio.h>
#include <stdlib.h>

static void check(CamaradeStatus status) {
    if (status == CAMARADE_STATUS_OK) return;
    fprintf(stderr, "%s\n", camarade_last_error());
    exit(1);
}

int main(int argc, char **argv) {
    CamaradeWorld *world;
    CamaradeCharacter you, mara;
    check(camarade_open_file(argc > 1 ? argv[1] : "camp.toml", 1, &world));
    check(camarade_character(world, "you", &you));
    check(camarade_character(world, "mara", &mara));

    for (int frame = 0; frame < 60 * 60; frame++) {
        if (frame % 600 == 0) check(camarade_did(world, you, argc > 2 ? argv[2] : "mock", mara));
        check(camarade_advance(world, 1000.0 / 60, 0, NULL));

        const CamaradeEvent *events;
        size_t count;
        check(camarade_events(world, &events, &count));
        for (size_t i = 0; i < count; i++) {
            if (events[i].kind == CAMARADE_EVENT_KIND_SAID) printf("Mara: %s\n", events[i].text);
        }
    }

    CamaradeBond bond;
    check(camarade_bond(world, mara, you, &bond));
    printf("Mara %s you (%+.0f).\n", bond.attraction > 0 ? "likes" : "resents", bond.attraction);
    return camarade_close(world);
}

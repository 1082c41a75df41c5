// The C functions, used well and badly. Run it in the folder of camp.toml.
#include <camarade.h>
#include <math.h>
#include <pthread.h>
#include <string.h>

#include "expect.h"

#define OK(call) EXPECT((call) == CAMARADE_STATUS_OK)
#define REFUSED(call, status, words)                                                               \
    EXPECT((call) == CAMARADE_STATUS_##status && strstr(camarade_last_error(), words))

static CamaradeWorld *world;
static CamaradeCharacter you, mara;
static const CamaradeEvent *events;
static size_t count;
static const char *text;
static uint64_t hash;
static CamaradeBond bond;
static CamaradeFeeling feeling;
static CamaradeExpression faces[2];

// Every function that takes a world gives this status for this one.
static void all_give(CamaradeWorld *it, CamaradeStatus status) {
    CamaradeCharacter who;
    const uint8_t *save;
    EXPECT(camarade_character(it, "you", &who) == status && who == CAMARADE_NOBODY);
    EXPECT(camarade_key(it, you, &text) == status && text == NULL);
    EXPECT(camarade_did(it, you, "mock", mara) == status);
    EXPECT(camarade_start(it, you, "mock", mara) == status);
    EXPECT(camarade_advance(it, 16, 0, NULL) == status);
    EXPECT(camarade_events(it, &events, &count) == status && count == 0);
    EXPECT(camarade_bond(it, mara, you, &bond) == status);
    EXPECT(camarade_feeling(it, mara, &feeling) == status);
    EXPECT(camarade_expressions(it, &mara, 1, faces) == status);
    EXPECT(camarade_submit(it, "{\"type\":\"cancel\",\"who\":\"you\"}") == status);
    EXPECT(camarade_query(it, "{\"type\":\"time_ms\"}", &text) == status);
    EXPECT(camarade_call(it, "{\"type\":\"hash\"}", &text) == status);
    EXPECT(camarade_hash(it, &hash) == status);
    EXPECT(camarade_save(it, &save, &count) == status && count == 0);
}

static const CamaradeEvent *first(CamaradeEventKind kind, CamaradeCharacter who) {
    static const CamaradeEvent none = {.key = "", .text = "", .json = "", .type_name = ""};
    for (size_t i = 0; i < count; i++) {
        if (events[i].kind == kind && events[i].who == who) return &events[i];
    }
    return &none;
}

static size_t channel(const char *name) {
    size_t at = 0;
    while (camarade_channel_name(at) && strcmp(camarade_channel_name(at), name)) at++;
    return at;
}

static void a_gift_shows_in_events_the_bond_and_the_face(void) {
    OK(camarade_did(world, you, "share_food", mara));
    OK(camarade_advance(world, 1000, 0, NULL));
    OK(camarade_events(world, &events, &count));
    OK(camarade_query(world, "{\"type\":\"name\",\"who\":\"mara\"}", &text));
    EXPECT(!strcmp(text, "\"Mara\""));

    const CamaradeEvent *stage = first(CAMARADE_EVENT_KIND_STAGE, you);
    EXPECT(stage->other == mara && !strcmp(stage->key, "share_food") && stage->stage);
    const CamaradeEvent *said = first(CAMARADE_EVENT_KIND_SAID, mara);
    EXPECT(!strcmp(said->type_name, "said") && *said->text && strstr(said->json, said->text));
    const CamaradeEvent *felt = first(CAMARADE_EVENT_KIND_FELT, mara);
    EXPECT(felt->emotion == CAMARADE_EMOTION_HAPPINESS && felt->value > 0);
    const CamaradeEvent *moved = first(CAMARADE_EVENT_KIND_BOND, mara);
    OK(camarade_bond(world, mara, you, &bond));
    EXPECT(moved->other == you && moved->delta > 0 && fabs(moved->value - bond.attraction) < 0.1);

    OK(camarade_feeling(world, mara, &feeling));
    EXPECT(feeling.emotion == CAMARADE_EMOTION_HAPPINESS);
    OK(camarade_expressions(world, (CamaradeCharacter[]){you, mara}, 2, faces));
    EXPECT(faces[1].blendshapes[channel("mouthSmileRight")] > 0.1f);
    EXPECT(channel("posture.breath") * 4 == offsetof(CamaradeExpression, posture.breath));
    EXPECT(channel("gaze.up") * 4 == offsetof(CamaradeExpression, gaze.up));
    EXPECT(channel("none") == CAMARADE_CHANNELS);
}

static void time_stops_at_a_request_only_for_one_who_asks(void) {
    const char *alarm = "{\"type\":\"alarm\",\"after\":\"100ms\",\"tag\":7}";
    CamaradeAdvanced at;
    OK(camarade_submit(world, alarm));
    OK(camarade_advance(world, 500, 0, &at));
    EXPECT(at.stop == CAMARADE_STOP_REQUEST && at.time_ms == 100 && strstr(at.request, "7"));
    OK(camarade_advance(world, 0, 0, &at));
    EXPECT(at.stop == CAMARADE_STOP_DONE && at.time_ms == 500 && !at.request);

    OK(camarade_submit(world, alarm));
    OK(camarade_advance(world, 500, 0, NULL));
    OK(camarade_query(world, "{\"type\":\"time_ms\"}", &text));
    EXPECT(!strcmp(text, "1000"));

    OK(camarade_did(world, you, "mock", mara));
    OK(camarade_advance(world, 5000, 1, &at));
    EXPECT(at.stop == CAMARADE_STOP_BUDGET && at.time_ms < 6000);
}

static void ids_outlive_a_save_and_a_damaged_one_is_refused(void) {
    const uint8_t *save;
    size_t length;
    uint64_t loaded_hash;
    CamaradeWorld *loaded;
    OK(camarade_save(world, &save, &length));
    REFUSED(camarade_load(save, length - 1, &loaded), BAD_SAVE, "");
    EXPECT(loaded == NULL);
    OK(camarade_load(save, length, &loaded));
    OK(camarade_hash(world, &hash));
    OK(camarade_hash(loaded, &loaded_hash));
    OK(camarade_key(loaded, mara, &text));
    EXPECT(hash == loaded_hash && !strcmp(text, "mara"));
    OK(camarade_close(loaded));
}

static void null_pointers_are_refused(void) {
    CamaradeWorld *other;
    const uint8_t *save;
    all_give(NULL, CAMARADE_STATUS_BAD_CALL);
    OK(camarade_close(NULL));
    REFUSED(camarade_new(NULL), BAD_CALL, "`world` is null");
    REFUSED(camarade_open_file(NULL, 1, &other), BAD_CALL, "`path` is null");
    REFUSED(camarade_open_toml(NULL, 1, &other), BAD_CALL, "`toml` is null");
    REFUSED(camarade_open_toml("format = 1", 1, NULL), BAD_CALL, "`world` is null");
    REFUSED(camarade_load(NULL, 9, &other), BAD_CALL, "`save` is null");
    REFUSED(camarade_character(world, NULL, &hash), BAD_CALL, "`key` is null");
    REFUSED(camarade_character(world, "you", NULL), BAD_CALL, "`who` is null");
    REFUSED(camarade_key(world, you, NULL), BAD_CALL, "`key` is null");
    REFUSED(camarade_did(world, you, NULL, mara), BAD_CALL, "`action` is null");
    REFUSED(camarade_events(world, NULL, &count), BAD_CALL, "`events` is null");
    REFUSED(camarade_events(world, &events, NULL), BAD_CALL, "`count` is null");
    REFUSED(camarade_bond(world, you, mara, NULL), BAD_CALL, "`bond` is null");
    REFUSED(camarade_feeling(world, you, NULL), BAD_CALL, "`feeling` is null");
    REFUSED(camarade_expressions(world, NULL, 1, faces), BAD_CALL, "`who` is null");
    REFUSED(camarade_expressions(world, &you, 1, NULL), BAD_CALL, "`expressions` is null");
    REFUSED(camarade_expressions(world, &you, (size_t)-1, faces), BAD_CALL, "longer than memory");
    OK(camarade_expressions(world, NULL, 0, NULL));
    REFUSED(camarade_call(world, NULL, &text), BAD_CALL, "`call` is null");
    REFUSED(camarade_submit(world, NULL), BAD_CALL, "`command` is null");
    REFUSED(camarade_query(world, NULL, &text), BAD_CALL, "`query` is null");
    REFUSED(camarade_hash(world, NULL), BAD_CALL, "`hash` is null");
    REFUSED(camarade_save(world, &save, NULL), BAD_CALL, "`length` is null");
}

static void bad_text_and_numbers_change_nothing(void) {
    CamaradeWorld *other;
    uint64_t after;
    OK(camarade_hash(world, &hash));
    REFUSED(camarade_did(world, you, "mo\xff", mara), BAD_CALL, "not UTF-8, from byte 3");
    REFUSED(camarade_call(world, "\xc3", &text), BAD_CALL, "not UTF-8");
    REFUSED(camarade_did(world, you, "mokc", mara), UNKNOWN_NAME, "did you mean \"mock\"");
    REFUSED(camarade_submit(world, "{"), BAD_CALL, "not JSON");
    REFUSED(camarade_submit(world, "{},\"type\":\"poison\""), BAD_CALL, "not JSON");
    REFUSED(camarade_advance(world, NAN, 0, NULL), BAD_VALUE, "NaN");
    REFUSED(camarade_advance(world, -1, 0, NULL), BAD_VALUE, "-1");
    OK(camarade_hash(world, &after));
    EXPECT(after == hash);

    REFUSED(camarade_open_file("none.toml", 1, &other), BAD_SCENARIO, "none.toml");
    REFUSED(camarade_open_toml("format = 1\n[charcters]", 1, &other), BAD_SCENARIO, "characters");
    EXPECT(strstr(camarade_last_error_json(), "\"line\":2"));
}

static void a_stale_id_is_refused_even_when_its_place_is_taken(void) {
    OK(camarade_submit(world, "{\"type\":\"remove_character\",\"who\":\"mara\"}"));
    OK(camarade_submit(world, "{\"type\":\"add_character\",\"key\":\"tom\",\"character\":{}}"));
    REFUSED(camarade_did(world, you, "mock", mara), STALE_ID, "\"mara\" has been removed");
    REFUSED(camarade_bond(world, mara, you, &bond), STALE_ID, "removed");
    REFUSED(camarade_feeling(world, UINT64_MAX, &feeling), STALE_ID, "no character");
    REFUSED(camarade_key(world, CAMARADE_NOBODY, &text), STALE_ID, "no character");
    faces[0].gaze.up = 9;
    REFUSED(camarade_expressions(world, (CamaradeCharacter[]){you, mara}, 2, faces), STALE_ID, "");
    EXPECT(faces[0].gaze.up == 9);
    const char *other_key;
    OK(camarade_key(world, mara, &text));
    OK(camarade_key(world, you, &other_key));
    EXPECT(!strcmp(text, "mara") && !strcmp(other_key, "you"));
    OK(camarade_events(world, &events, &count));
    EXPECT(*first(CAMARADE_EVENT_KIND_OTHER, mara)->json);
}

static void a_closed_world_is_refused(void) {
    CamaradeWorld *closed, *next;
    OK(camarade_open_file("camp.toml", 1, &closed));
    OK(camarade_close(closed));
    OK(camarade_open_file("camp.toml", 1, &next));
    all_give(closed, CAMARADE_STATUS_NOTHING_OPEN);
    all_give((CamaradeWorld *)&count, CAMARADE_STATUS_NOTHING_OPEN);
    REFUSED(camarade_close(closed), NOTHING_OPEN, "closed");
    OK(camarade_close(next));
}

static void a_panic_loses_one_world_until_it_opens_again(void) {
    CamaradeWorld *other;
    OK(camarade_open_file("camp.toml", 1, &other));
    REFUSED(camarade_call(other, "{\"type\":\"poison\"}", NULL), POISONED, "failed internally");
    all_give(other, CAMARADE_STATUS_POISONED);
    OK(camarade_advance(world, 16, 0, NULL));
    OK(camarade_call(other, "{\"type\":\"open\",\"scenario\":{\"path\":\"camp.toml\"}}", NULL));
    OK(camarade_advance(other, 16, 0, NULL));
    OK(camarade_close(other));
}

static void *pass_a_second(void *unused) {
    for (int ms = 0; ms < 1000; ms++) camarade_advance(world, 1, 0, NULL);
    return *camarade_last_error() ? &world : unused;
}

static void threads_take_turns_and_keep_their_own_errors(void) {
    pthread_t threads[4];
    void *failed;
    REFUSED(camarade_new(NULL), BAD_CALL, "null");
    for (int i = 0; i < 4; i++) pthread_create(&threads[i], NULL, pass_a_second, NULL);
    for (int i = 0; i < 4; i++) EXPECT(!pthread_join(threads[i], &failed) && !failed);
    OK(camarade_query(world, "{\"type\":\"time_ms\"}", &text));
    EXPECT(!strcmp(text, "4000"));
}

int main(void) {
    void (*const tests[])(void) = {
        a_gift_shows_in_events_the_bond_and_the_face,
        time_stops_at_a_request_only_for_one_who_asks,
        ids_outlive_a_save_and_a_damaged_one_is_refused,
        null_pointers_are_refused,
        bad_text_and_numbers_change_nothing,
        a_stale_id_is_refused_even_when_its_place_is_taken,
        a_closed_world_is_refused,
        a_panic_loses_one_world_until_it_opens_again,
        threads_take_turns_and_keep_their_own_errors,
    };
    for (size_t i = 0; i < sizeof tests / sizeof *tests; i++) {
        OK(camarade_open_file("camp.toml", 1, &world));
        OK(camarade_character(world, "you", &you));
        OK(camarade_character(world, "mara", &mara));
        tests[i]();
        OK(camarade_close(world));
    }
    return failures > 0;
}

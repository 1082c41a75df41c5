// Plays a script of `cargo xtask conformance` through the C functions: conform SCRIPT OUT
#define _POSIX_C_SOURCE 200809L
#include <camarade.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_ANSWERS = 8, MOST_CHARACTERS = 4096, LONGEST = 1 << 16 };

static CamaradeWorld *world;
static FILE *out;
static struct { char type[64], fields[1024]; } answers[MOST_ANSWERS];
static int answer_count;
static CamaradeCharacter ids[MOST_CHARACTERS];
static CamaradeExpression faces[MOST_CHARACTERS];
static char buffer[LONGEST];

static bool done(CamaradeStatus status) {
    char kind[64];
    if (status && sscanf(camarade_last_error_json(), "{\"kind\":\"%63[a-z_]", kind) == 1) {
        fprintf(out, "{\"refused\":\"%s\"}\n", kind);
    }
    return status == CAMARADE_STATUS_OK;
}

static void advance(double ms) {
    CamaradeAdvanced at;
    for (; done(camarade_advance(world, ms, 0, &at)) && at.request; ms = 0) {
        fprintf(out, "{\"request\":%s}\n", at.request);
        for (int i = 0; i < answer_count; i++) {
            if (!strstr(at.request, answers[i].type)) continue;
            sprintf(buffer, "{\"request\":%" PRIu64 ",%.1023s", at.request_id, answers[i].fields);
            done(camarade_submit(world, buffer));
        }
    }
    const CamaradeEvent *events;
    size_t count;
    done(camarade_events(world, &events, &count));
    for (size_t i = 0; i < count; i++) fprintf(out, "{\"event\":%s}\n", events[i].json);
}

static size_t find_all(char *keys, const char *separators) {
    size_t count = 0;
    for (char *key = strtok(keys, separators); key; key = strtok(NULL, separators)) {
        if (count < MOST_CHARACTERS && done(camarade_character(world, key, &ids[count]))) count++;
    }
    return count;
}

static void expressions(char *keys) {
    const size_t count = find_all(keys, " ");
    done(camarade_expressions(world, ids, count, faces));
    for (size_t i = 0; i < count * CAMARADE_CHANNELS; i++) {
        float value;
        memcpy(&value, (char *)faces + i * sizeof value, sizeof value);
        fprintf(out, "%s%.9g", i ? "," : "{\"rows\":[", value);
    }
    fputs("]}\n", out);
}

static void time_frames(int frames) {
    const char *keys;
    const CamaradeEvent *events;
    size_t event_count;
    struct timespec start, end;
    done(camarade_query(world, "{\"type\":\"characters\"}", &keys));
    snprintf(buffer, sizeof buffer, "%s", keys);
    const size_t count = find_all(buffer, "[\",]");
    clock_gettime(CLOCK_MONOTONIC, &start);
    for (int frame = 0; frame < frames; frame++) {
        done(camarade_advance(world, 16, 0, NULL));
        done(camarade_events(world, &events, &event_count));
        done(camarade_expressions(world, ids, count, faces));
    }
    clock_gettime(CLOCK_MONOTONIC, &end);
    const double us = (end.tv_sec - start.tv_sec) * 1e6 + (end.tv_nsec - start.tv_nsec) / 1e3;
    fprintf(out, "{\"frame_us\":%f}\n", us / frames);
}

static void save(const char *path) {
    const uint8_t *bytes;
    size_t length;
    FILE *file = fopen(path, "wb");
    if (!file || !done(camarade_save(world, &bytes, &length))) exit(1);
    if (fwrite(bytes, 1, length, file) != length || fclose(file)) exit(1);
}

static void load(const char *path) {
    static uint8_t bytes[1 << 22];
    FILE *file = fopen(path, "rb");
    if (!file) exit(1);
    camarade_close(world);
    done(camarade_load(bytes, fread(bytes, 1, sizeof bytes, file), &world));
    fclose(file);
}

static void obey(const char *step, char *rest) {
    const char *json;
    uint64_t hash;
    if (!strcmp(step, "open")) {
        const uint64_t seed = strtoull(rest, &rest, 10);
        camarade_close(world);
        done(camarade_open_file(rest + 1, seed, &world));
    } else if (!strcmp(step, "answer") && answer_count < MOST_ANSWERS) {
        sprintf(answers[answer_count].type, "\"type\":\"%.32s\"", strtok(rest, " "));
        sprintf(answers[answer_count++].fields, "%.1023s", strtok(NULL, "") + 1);
    } else if (!strcmp(step, "submit")) {
        done(camarade_submit(world, rest));
    } else if (!strcmp(step, "input")) {
        snprintf(buffer, sizeof buffer, "{\"type\":\"input\",\"input\":%.4096s}", rest);
        done(camarade_call(world, buffer, NULL));
    } else if (!strcmp(step, "query")) {
        if (done(camarade_query(world, rest, &json))) fprintf(out, "{\"answer\":%s}\n", json);
    } else if (!strcmp(step, "hash")) {
        if (done(camarade_hash(world, &hash))) fprintf(out, "{\"hash\":\"%016" PRIx64 "\"}\n", hash);
    } else if (!strcmp(step, "advance")) {
        advance(atof(rest));
    } else if (!strcmp(step, "expressions")) {
        expressions(rest);
    } else if (!strcmp(step, "time")) {
        time_frames(atoi(rest));
    } else if (!strcmp(step, "save")) {
        save(rest);
    } else if (!strcmp(step, "load")) {
        load(rest);
    } else {
        exit(2);
    }
}

int main(int argc, char **argv) {
    static char line[LONGEST];
    FILE *script = argc == 3 ? fopen(argv[1], "r") : NULL;
    if (!script || !(out = fopen(argv[2], "w"))) return 2;
    while (fgets(line, sizeof line, script)) {
        const char *step = strtok(line, " \n");
        obey(step, strtok(NULL, "\n"));
    }
    camarade_close(world);
    fclose(script);
    return fclose(out) != 0;
}

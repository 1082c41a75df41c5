// Camarade for C++17: the C library with ownership and exceptions. A game that is built without
// exceptions uses camarade.h directly.

#ifndef CAMARADE_HPP
#define CAMARADE_HPP

#include <chrono>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "camarade.h"

namespace camarade {

using Character = CamaradeCharacter;
using Advanced = CamaradeAdvanced;
using Bond = CamaradeBond;
using Event = CamaradeEvent;
using Expression = CamaradeExpression;
using Feeling = CamaradeFeeling;
// Any std::chrono duration converts to this.
using Time = std::chrono::duration<double, std::milli>;

// A refusal. Unless its status is CAMARADE_STATUS_POISONED, the world is as it was before the call.
class Error : public std::runtime_error {
public:
    explicit Error(CamaradeStatus status)
        : std::runtime_error(camarade_last_error()), status_(status),
          json_(camarade_last_error_json()) {}

    CamaradeStatus status() const noexcept { return status_; }
    // Its kind, its message, and the diagnostics of a file that was refused.
    const std::string &json() const noexcept { return json_; }

private:
    CamaradeStatus status_;
    std::string json_;
};

// A view of events, which lasts until their world is closed or next asked for events.
class Events {
public:
    const Event *begin() const noexcept { return first_; }
    const Event *end() const noexcept { return first_ + count_; }
    std::size_t size() const noexcept { return count_; }
    bool empty() const noexcept { return count_ == 0; }

private:
    friend class World;
    const Event *first_ = nullptr;
    std::size_t count_ = 0;
};

// Characters, groups, time and luck. Each method is as the C function of its name.
class World {
public:
    // One with nothing open, for call().
    World() : World(get<CamaradeWorld *>(camarade_new)) {}

    static World open_file(const std::string &path, std::uint64_t seed = 1) {
        return World(get<CamaradeWorld *>(camarade_open_file, path.c_str(), seed));
    }
    static World open_toml(const std::string &toml, std::uint64_t seed = 1) {
        return World(get<CamaradeWorld *>(camarade_open_toml, toml.c_str(), seed));
    }
    static World load(const std::vector<std::uint8_t> &save) {
        return World(get<CamaradeWorld *>(camarade_load, save.data(), save.size()));
    }

    Character character(const std::string &key) const {
        return get<Character>(camarade_character, handle(), key.c_str());
    }
    std::string key(Character who) const { return get<const char *>(camarade_key, handle(), who); }

    void did(Character who, const std::string &action, Character to = CAMARADE_NOBODY) {
        check(camarade_did(handle(), who, action.c_str(), to));
    }
    void start(Character who, const std::string &action, Character to = CAMARADE_NOBODY) {
        check(camarade_start(handle(), who, action.c_str(), to));
    }
    void submit(const std::string &command) { check(camarade_submit(handle(), command.c_str())); }

    // Lets all this time pass. Any request takes its default.
    void advance(Time time) { check(camarade_advance(handle(), time.count(), 0, nullptr)); }
    // Lets all this time pass, and shows each request to `answer`, which may submit().
    template <typename Answer> void advance(Time time, Answer &&answer) {
        for (Advanced at = advance_part(time); at.request; at = advance_part({})) {
            answer(at);
        }
    }
    // Stops at a request or, unless it is 0, at the budget, with the rest of the time still owed.
    Advanced advance_part(Time time, std::uint64_t budget = 0) {
        return get<Advanced>(camarade_advance, handle(), time.count(), budget);
    }

    Events events() {
        Events events;
        check(camarade_events(handle(), &events.first_, &events.count_));
        return events;
    }

    Bond bond(Character who, Character towards) const {
        return get<Bond>(camarade_bond, handle(), who, towards);
    }
    Feeling feeling(Character who) const { return get<Feeling>(camarade_feeling, handle(), who); }
    Expression expression(Character who) const {
        return get<Expression>(camarade_expressions, handle(), &who, std::size_t{1});
    }
    // Keep `into` from frame to frame, and nothing is allocated.
    void expressions(const std::vector<Character> &who, std::vector<Expression> &into) const {
        into.resize(who.size());
        check(camarade_expressions(handle(), who.data(), who.size(), into.data()));
    }

    std::string query(const std::string &query) const {
        return get<const char *>(camarade_query, handle(), query.c_str());
    }
    std::string call(const std::string &call) {
        return get<const char *>(camarade_call, handle(), call.c_str());
    }

    std::uint64_t hash() const { return get<std::uint64_t>(camarade_hash, handle()); }
    std::vector<std::uint8_t> save() const {
        const std::uint8_t *bytes = nullptr;
        std::size_t length = 0;
        check(camarade_save(handle(), &bytes, &length));
        return {bytes, bytes + length};
    }

    // For the C functions. This object still owns it.
    CamaradeWorld *handle() const noexcept { return world_.get(); }

private:
    struct Close {
        void operator()(CamaradeWorld *world) const noexcept { camarade_close(world); }
    };

    explicit World(CamaradeWorld *world) : world_(world) {}

    static void check(CamaradeStatus status) {
        if (status != CAMARADE_STATUS_OK) throw Error(status);
    }

    // Calls a C function whose last argument takes its result.
    template <typename Result, typename Function, typename... Arguments>
    static Result get(Function function, Arguments... arguments) {
        Result result{};
        check(function(arguments..., &result));
        return result;
    }

    std::unique_ptr<CamaradeWorld, Close> world_;
};

} // namespace camarade

#endif

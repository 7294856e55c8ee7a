/* The rules again, for speed alone. tests/tools/test_training.py compares them with the engine. */

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Holes are numbered as in engine/board.py. */
enum { ARM = 14, DOOR = 7, START = 9, HOMES = 84, PENS = 108, CENTRE = 114, MARKED = 128 };
enum { SEATS = 6, MARBLES = 4, HAND = 5, KINDS = 14, MOST_CHOICES = 8192 };

typedef struct {
    int forward, backward, enter, leave_centre, split, swap, takes_option, again;
} Effect;

typedef struct {
    int seats, sides, marbles, arms, kinds, centre, options, head_start;
    int rides, free_rides, rides_backward, centre_to_own_star, star_lock, forced_back;
    int lands_on_own, lost_draw_ends_turn, team_shares_marbles, swaps_any_two;
    int safe_start, safe_stars, safe_centre, hand_size, discards_to_enter;
    int colour[SEATS];
    Effect effect[KINDS];
} Rules;

/* Indexed by seat. Marks are only ever on stars, so they are a bit for each arm. */
typedef struct {
    uint8_t at[SEATS][MARBLES], marks, gained, turn, lost[SEATS], held[SEATS], hand[SEATS][HAND];
} State;

typedef struct {
    int count;
    State state[MOST_CHOICES];
} States;

#define EACH(i, count) for (int i = 0; i < (count); i++)

static bool is_star(int hole) { return hole < HOMES && hole % ARM == 0; }
static bool in_home(int hole) { return hole >= HOMES && hole < PENS; }
static int star_bit(int hole) { return is_star(hole) ? 1 << hole / ARM : 0; }
static int start_of(const Rules *r, int seat) { return r->colour[seat] * ARM + START; }
static int pen_of(const Rules *r, int seat) { return PENS + r->colour[seat]; }
static bool together(const Rules *r, int one, int other) { return (one - other) % r->sides == 0; }

static bool is_others_star(const Rules *r, int seat, int hole) {
    return is_star(hole) && hole != r->colour[seat] * ARM;
}

static bool is_safe(const Rules *r, int seat, int hole) {
    return (r->safe_start && hole == start_of(r, seat)) || (r->safe_stars && is_star(hole)) ||
           (r->safe_centre && hole == CENTRE);
}

static bool stands(const State *s, int seat, int hole) {
    const uint8_t *at = s->at[seat];
    return (at[0] == hole) | (at[1] == hole) | (at[2] == hole) | (at[3] == hole);
}

static bool finished(const Rules *r, const State *s, int seat) {
    EACH(m, r->marbles) if (!in_home(s->at[seat][m])) return false;
    return true;
}

/* The side that has won, or -1. */
static int winner(const Rules *r, const State *s) {
    EACH(side, r->sides) {
        int seat = side;
        while (seat < r->seats && finished(r, s, seat)) seat += r->sides;
        if (seat >= r->seats) return side;
    }
    return -1;
}

/* Whether this seat's marbles may move when `playing` is the colour being played. */
static bool moved_by(const Rules *r, int playing, int seat) {
    return seat == playing || (r->team_shares_marbles && together(r, playing, seat));
}

/* Whether the mover may play on this seat's marbles (3.8). */
static bool playable(const Rules *r, const State *s, int seat) {
    if (r->team_shares_marbles || !finished(r, s, s->turn)) return seat == s->turn;
    return together(r, s->turn, seat) && !finished(r, s, seat);
}

static bool locked(const Rules *r, const State *s, int playing) {
    if (r->star_lock) EACH(seat, r->seats) if (moved_by(r, playing, seat))
        EACH(m, r->marbles) if (is_star(s->at[seat][m])) return true;
    return false;
}

static void put(State *s, int seat, int m, int hole) {
    s->marks &= ~star_bit(s->at[seat][m]);
    s->gained &= s->marks;
    s->at[seat][m] = hole;
}

static void land(const Rules *r, const State *s, int seat, int m, int hole, bool rode, States *out) {
    State after = *s;
    EACH(other, r->seats) if (stands(s, other, hole)) {
        bool entering = s->at[seat][m] == pen_of(r, seat);
        if (other == seat && (!r->lands_on_own || hole >= HOMES || entering)) return;
        if (is_safe(r, other, hole)) return;
        EACH(n, r->marbles) if (s->at[other][n] == hole) put(&after, other, n, pen_of(r, other));
    }
    put(&after, seat, m, hole);
    if (is_others_star(r, seat, hole) && !r->free_rides && (r->options || rode)) {
        after.marks |= star_bit(hole);
        after.gained |= star_bit(hole);
    }
    out->state[out->count++] = after;
}

/* One route, which rides for its first `hops` steps. A negative count goes backward. */
static void follow(const Rules *r, const State *s, int seat, int m, int count, int hops, States *out) {
    int here = s->at[seat][m], last = here, track = r->arms * ARM, way = count < 0 ? -1 : 1;
    int home = HOMES + r->colour[seat] * MARBLES;
    EACH(step, count * way) {
        if (step && stands(s, seat, here)) return;
        last = here;
        if (here == home + MARBLES - 1) return;
        if (in_home(here)) here++;
        else if (way > 0 && here == r->colour[seat] * ARM + DOOR) here = home;
        else {
            here += step < hops && is_others_star(r, seat, here) ? way * ARM : way;
            here += here < 0 ? track : here >= track ? -track : 0;
        }
    }
    land(r, s, seat, m, here, hops, out);
    if (r->centre && way > 0 && is_star(last)) land(r, s, seat, m, CENTRE, hops, out);
}

static void travel(const Rules *r, const State *s, int seat, int m, int count, States *out) {
    int hole = s->at[seat][m], steps = count < 0 ? -count : count;
    if (hole >= PENS || (count < 0 && in_home(hole))) return;
    bool rides = r->rides && is_others_star(r, seat, hole) && (count > 0 || r->rides_backward);
    bool marked = s->marks & star_bit(hole);
    if (!rides || !marked || r->options) follow(r, s, seat, m, count, 0, out);
    if (rides && r->free_rides)
        EACH(hop, steps < r->arms ? steps : r->arms) follow(r, s, seat, m, count, hop + 1, out);
    else if (rides && (marked || !r->options)) follow(r, s, seat, m, count, steps, out);
}

/* Each marble that the star lock leaves free to move. */
#define EACH_FREE(s, seat, m)                                                   \
    for (int lock = locked(r, s, playing), seat = 0; seat < r->seats; seat++)   \
        if (moved_by(r, playing, seat)) EACH(m, r->marbles)                     \
            if (!lock || is_star((s)->at[seat][m]))

static void enter(const Rules *r, const State *s, int seat, States *out) {
    EACH(m, r->marbles) if (s->at[seat][m] == pen_of(r, seat))
        return land(r, s, seat, m, start_of(r, seat), false, out);
}

static void split(const Rules *r, const State *s, int playing, int count, States *out) {
    static States firsts;
    EACH_FREE(s, seat, m) for (int share = 1; share < count; share++) {
        firsts.count = 0;
        travel(r, s, seat, m, share, &firsts);
        EACH(i, firsts.count) if (firsts.state[i].at[seat][m] != CENTRE)
            EACH_FREE(&firsts.state[i], other, n) if (other != seat || n != m)
                travel(r, &firsts.state[i], other, n, count - share, out);
    }
}

static void swap(const Rules *r, const State *s, int playing, States *out) {
    bool lock = locked(r, s, playing), in_play = false;
    EACH(seat, r->seats) EACH(m, r->marbles)
        in_play |= moved_by(r, playing, seat) && s->at[seat][m] < HOMES;
    if (in_play) EACH(one, r->seats) EACH(m, r->marbles) EACH(other, one) EACH(n, r->marbles) {
        int here = s->at[one][m], there = s->at[other][n];
        if (here >= HOMES || there >= HOMES) continue;
        if (is_safe(r, one, here) || is_safe(r, other, there)) continue;
        bool mine = (moved_by(r, playing, one) && (!lock || is_star(here))) ||
                    (moved_by(r, playing, other) && (!lock || is_star(there)));
        if (!mine && (lock || !r->swaps_any_two)) continue;
        State *after = &out->state[out->count++];
        *after = *s;
        put(after, one, m, there);
        put(after, other, n, here);
    }
}

static void table_moves(const Rules *r, const State *s, int playing, const Effect *e, States *out) {
    if (e->enter && !locked(r, s, playing))
        EACH(seat, r->seats) if (moved_by(r, playing, seat)) enter(r, s, seat, out);
    EACH_FREE(s, seat, m) {
        if (e->leave_centre && s->at[seat][m] == CENTRE) EACH(arm, r->arms)
            if ((!r->centre_to_own_star || arm == r->colour[seat]) && !stands(s, seat, arm * ARM))
                land(r, s, seat, m, arm * ARM, false, out);
        if (e->forward) travel(r, s, seat, m, e->forward, out);
        if (e->backward) travel(r, s, seat, m, -e->backward, out);
    }
    if (e->split) split(r, s, playing, e->forward, out);
    if (e->swap) swap(r, s, playing, out);
}

static int marks_of(const Rules *r, const State *s, int seat) {
    int stars = 0;
    if (s->marks) EACH(m, r->marbles) stars |= star_bit(s->at[seat][m]);
    return stars & s->marks;
}

static void sort(uint8_t *values, int count) {
    EACH(i, count) for (int j = i; j && values[j] < values[j - 1]; j--) {
        uint8_t lower = values[j];
        values[j] = values[j - 1];
        values[j - 1] = lower;
    }
}

/* What a draw falls back on, in order, when it has nothing better (4.10, 5.7). */
typedef enum { TABLE, FORCED_BACK, LOST } Resort;

static void end_draw(const Rules *r, State *s, const Effect *e, Resort resort) {
    EACH(seat, r->seats) sort(s->at[seat], r->marbles);
    int mercy = r->discards_to_enter;
    s->lost[s->turn] = resort == LOST && mercy ? (s->lost[s->turn] + 1) % mercy : 0;
    if (e->again && !(resort == LOST && r->lost_draw_ends_turn)) return;
    if (r->options) s->marks &= ~marks_of(r, s, s->turn) | s->gained;
    s->gained = 0;
    s->turn = (s->turn + 1) % r->seats;
}

/* Add each different state that this kind of draw can lead to. */
static void add_moves(const Rules *r, State s, int playing, int kind, Resort resort, States *out) {
    const Effect *e = &r->effect[kind];
    int first = out->count, kept = first;
    if (e->takes_option) s.marks &= ~marks_of(r, &s, playing);
    s.gained &= s.marks;
    if (resort == TABLE) table_moves(r, &s, playing, e, out);
    if (resort == FORCED_BACK && r->forced_back && e->forward)
        EACH_FREE(&s, seat, m) travel(r, &s, seat, m, -e->forward, out);
    if (resort == LOST) {
        if (s.lost[s.turn] + 1 == r->discards_to_enter && !locked(r, &s, s.turn))
            enter(r, &s, s.turn, out);
        if (out->count == first) out->state[out->count++] = s;
    }
    for (int i = first; i < out->count; i++) {
        end_draw(r, &out->state[i], e, resort);
        int same = first;
        while (same < kept && memcmp(&out->state[same], &out->state[i], sizeof s)) same++;
        if (same == kept) out->state[kept++] = out->state[i];
    }
    out->count = kept;
}

void draw_choices(const Rules *r, const State *s, int playing, int kind, States *out) {
    out->count = 0;
    for (Resort resort = TABLE; !out->count; resort++) add_moves(r, *s, playing, kind, resort, out);
}

void hand_choices(const Rules *r, const State *s, States *out) {
    const uint8_t *hand = s->hand[s->turn];
    out->count = 0;
    for (Resort resort = TABLE; !out->count; resort++) EACH(i, s->held[s->turn]) {
        if (i && hand[i] == hand[i - 1]) continue;
        State played = *s;
        uint8_t *rest = played.hand[s->turn];
        memmove(rest + i, rest + i + 1, HAND - 1 - i);
        rest[HAND - 1] = 0;
        played.held[s->turn]--;
        EACH(seat, r->seats) if (playable(r, s, seat)) add_moves(r, played, seat, hand[i], resort, out);
    }
}

/* The network plays itself, and each position gets the chances that it should have been given.

   Cards come from an endless deck, since the player counts none. */

#include "features.h"

enum { EVERY_HAND = (1 << SEATS) - 1, LONGEST_GAME = 1500 };

typedef struct {
    const Table *table;
    Chances target;
    State state;
} Lesson;

static States choices;
static uint64_t seed;

/* From 0 up to 1, by a linear congruential generator with Knuth's constants. */
static float uniform(void) {
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    return (seed >> 40) / (float)(1 << 24);
}

static int draw(const Table *t) {
    int kind = 0;
    for (float left = uniform(); kind + 1 < t->rules.kinds; kind++)
        if ((left -= t->likelihood[kind]) < 0) break;
    return kind;
}

/* The best of `choices` for the mover, who sees no hand but its own. */
static State best_choice(const Judge *judge, int mover, Chances *after) {
    int best = 0, side = mover % judge->table->rules.sides;
    EACH(i, choices.count) {
        Chances each = chances(judge, &choices.state[i], 1 << mover);
        if (!i || each.side[side] > after->side[side]) best = i, *after = each;
    }
    return choices.state[best];
}

static State explored(State best, float exploring) {
    return uniform() < exploring ? choices.state[(int)(uniform() * choices.count)] : best;
}

/* Make one draw. Returns the mean over every draw, best played, which has no luck in it. */
static Chances take_draw(const Judge *judge, State *s, float exploring) {
    const Table *t = judge->table;
    const Rules *r = &t->rules;
    Chances best = {{-1, -1, -1, -1, -1, -1}};
    State next = *s;
    int drawn = draw(t), side = s->turn % r->sides;
    EACH(playing, r->seats) if (playable(r, s, playing)) {
        Chances mean = {0}, after = {0};
        State reached = *s;
        EACH(kind, r->kinds) {
            draw_choices(r, s, playing, kind, &choices);
            State moved = best_choice(judge, s->turn, &after);
            EACH(i, r->sides) mean.side[i] += t->likelihood[kind] * after.side[i];
            if (kind == drawn) reached = explored(moved, exploring);
        }
        if (mean.side[side] > best.side[side]) best = mean, next = reached;
    }
    *s = next;
    return best;
}

/* Deal one card, and take its luck out of `fair`. */
static void deal(const Judge *judge, State *s, int seat, Chances *fair) {
    const Table *t = judge->table;
    int place = s->held[seat]++, drawn = draw(t);
    EACH(kind, t->rules.kinds) {
        s->hand[seat][place] = kind;
        Chances dealt = chances(judge, s, EVERY_HAND);
        float surprise = (kind == drawn) - t->likelihood[kind];
        EACH(side, t->rules.sides) fair->side[side] -= surprise * dealt.side[side];
    }
    s->hand[seat][place] = drawn;
    sort(s->hand[seat], s->held[seat]);
}

/* Fill the hands that are due it (5.1), or else play a card. Returns the chances after that, as
   judged with every hand seen, and with no luck in them. */
static Chances play_card(const Judge *judge, State *s, float exploring) {
    const Rules *r = &judge->table->rules;
    Chances fair = {0}, after;
    bool dealt = false;
    EACH(seat, r->seats) if (seat != s->turn || !s->held[seat])
        for (; s->held[seat] < r->hand_size; dealt = true) deal(judge, s, seat, &fair);
    State judged = *s;
    if (!dealt) {
        hand_choices(r, s, &choices);
        judged = best_choice(judge, s->turn, &after);
        *s = explored(judged, exploring);
    }
    after = chances(judge, &judged, EVERY_HAND);
    EACH(side, r->sides) fair.side[side] += after.side[side];
    return fair;
}

static State opening(const Table *t) {
    const Rules *r = &t->rules;
    State s = {.turn = uniform() * r->seats};
    memset(s.at, UINT8_MAX, sizeof s.at);
    EACH(seat, r->seats) EACH(m, r->marbles)
        s.at[seat][m] = r->head_start && !m ? start_of(r, seat) : pen_of(r, seat);
    return s;
}

/* Play a game, and return how many lessons it gave. `trust` is the lambda of TD(lambda). */
int play(const Table *t, const Network *net, uint64_t game, float trust, float exploring, Lesson *out) {
    const Rules *r = &t->rules;
    Judge judge = judge_of(t, net);
    seed = game;
    State s = opening(t);
    int count = 0;
    for (; count < LONGEST_GAME && winner(r, &s) < 0; count++) {
        out[count] = (Lesson){.table = t, .state = s};
        out[count].target = (r->hand_size ? play_card : take_draw)(&judge, &s, exploring);
    }
    for (int i = count - 1; i > 0; i--) {
        Chances said = chances(&judge, &out[i].state, EVERY_HAND);
        EACH(side, r->sides)
            out[i - 1].target.side[side] += trust * (out[i].target.side[side] - said.side[side]);
    }
    return count;
}

/* The mean chances after playing on for some draws, over many tries, with their luck taken out. */
void roll_out(const Table *t, const Network *net, const State *from, uint64_t start, int tries,
              int draws, Chances *mean) {
    Judge judge = judge_of(t, net);
    seed = start;
    *mean = chances(&judge, from, 0);
    EACH(try, tries) {
        State s = *from;
        for (int taken = 0; taken < draws && winner(&t->rules, &s) < 0; taken++) {
            Chances said = chances(&judge, &s, 0), fair = take_draw(&judge, &s, 0);
            EACH(side, t->rules.sides) mean->side[side] += (fair.side[side] - said.side[side]) / tries;
        }
    }
}

/* The features of lessons whose tables all have one number of seats. A lesson shows every hand,
   or none, or most often one: that of the player who has just played or is about to. */
void study(const Lesson *lessons, int count, uint64_t batch, float (*out)[FEATURES]) {
    seed = batch;
    EACH(i, count) {
        const Table *t = lessons[i].table;
        const State *s = &lessons[i].state;
        int viewer = s->held[s->turn] < HAND ? s->turn : uniform() * t->rules.seats;
        EACH(seat, t->rules.seats) if (s->held[seat] < s->held[viewer]) viewer = seat;
        float pick = uniform();
        int known = pick < 0.3f ? EVERY_HAND : pick < 0.4f ? 0 : 1 << viewer;
        features(t, s, known, out + i * t->rules.seats);
    }
}

/* For the tests, which compare both of these with the player's own. */
void inspect(const Table *t, const Network *net, const State *s, int known,
             float (*described)[FEATURES], Chances *judged) {
    Judge judge = judge_of(t, net);
    features(t, s, known, described);
    *judged = chances(&judge, s, known);
}

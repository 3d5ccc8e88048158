/* Settling how many pages there are and how much they are enlarged, and handing them over.

   A long body is flowed once for each zoom that is tried, keeping only the heights of its strips,
   and once more to draw each page as soon as its strips have come. */
#include "layout/pages/paginate.h"

#include "base/limits.h"
#include "layout/pages/pager.h"

#include <math.h>

#define ZOOM_STEP 0.02
/* An army has many cards, and each zoom that is tried lays one out again. */
#define COARSE_ZOOM_STEP 0.1

enum { MOST_PASSES = 5 };

typedef struct {
    Drawing *drawing; /* NULL when the body is long */
    size_t end;       /* the first strip that is on a later page */
} Page;

/* The body laid out at one zoom. */
typedef struct {
    Layout layout;
    Pager pager;
    Arena *brief; /* for a long body, what one page needs; otherwise NULL */
    LIST(Page) pages;
    int expected;             /* the number of pages that the headers were told */
    const Location *too_tall; /* NULL when everything fits */
} Trial;

static Drawing *next_page(Trial *trial, size_t index) {
    int number = (int)index + 1;
    Layout layout = trial->layout;
    layout.arena = trial->brief ? trial->brief : layout.arena;
    trial->pager.layout = &layout;
    Drawing *page =
        pager_next_page(&trial->pager, number, number > trial->expected ? number : trial->expected);
    trial->pager.layout = NULL;
    return page;
}

static void make_pages(Trial *trial, int expected) {
    Pager *pager = &trial->pager;
    trial->expected = expected;
    trial->pages.count = 0;
    pager->next = 0;
    pager->left_out = 0;
    pager->too_tall = NULL;
    do {
        Drawing *drawing = next_page(trial, trial->pages.count);
        LIST_PUSH(trial->layout.arena, trial->pages,
                  (Page){trial->brief ? NULL : drawing, pager->next});
        if (trial->brief)
            arena_reset(trial->brief);
    } while (pager->next < pager->flow.strips.count && !pager->too_tall &&
             trial->pages.count <= LIMIT_PAGES);
}

/* Headers show the number of pages, and their height may change it. */
static void settle_pages(Trial *trial) {
    make_pages(trial, 1);
    for (int pass = 1; pass < MOST_PASSES && (int)trial->pages.count != trial->expected; pass++)
        make_pages(trial, (int)trial->pages.count);
}

static void divide_what_is_too_tall(Trial *trial) {
    Pager *pager = &trial->pager;
    for (int pass = 0; pass < MOST_PASSES && pager->too_tall; pass++) {
        double room = pager->column_height - pager_head_height(pager, pager->too_tall);
        size_t before = pager->flow.strips.count;
        if (room > 0)
            strips_divide(&pager->flow, room);
        if (pager->flow.strips.count == before)
            break;
        settle_pages(trial);
    }
}

static Flow flow_body(const Trial *trial, Outlet *outlet) {
    Flow flow = {
        .layout = &trial->layout, .lasting = trial->layout.arena, .outlet = outlet, .fresh = true};
    flow_box(&flow, trial->pager.spec->body, (Room){0, trial->pager.width, ALIGN_LEFT, NULL});
    flow_let_go(&flow);
    flow.outlet = NULL;
    return flow;
}

/* Gives the strip a copy of its marks in `arena`, and lists them after the pager's others. */
static void hold_marks(Trial *trial, Strip *strip, const Drawing *marks, Arena *arena) {
    Drawing *held = &trial->pager.flow.drawing;
    Drawing copy = drawing_copy(arena, marks);
    strip->first_mark = held->marks.count;
    drawing_append(trial->layout.arena, held, &copy);
    strip->end_mark = held->marks.count;
}

/* Marks are kept only for a table's head, and for a strip that may have to be divided. */
static void measure_strip(void *target, Strip *strip, const Drawing *marks) {
    Trial *trial = target;
    strip->first_mark = strip->end_mark = 0;
    strip->marks_kept = strip->repeats || strip->height > trial->pager.height / 2;
    if (strip->marks_kept)
        hold_marks(trial, strip, marks, trial->layout.arena);
}

static void measure_long_body(Trial *trial) {
    trial->brief = arena_inside(trial->layout.arena);
    Outlet outlet = {measure_strip, trial, arena_inside(trial->layout.arena), 0};
    Flow flow = flow_body(trial, &outlet);
    flow.drawing = trial->pager.flow.drawing;
    trial->pager.flow = flow;
}

static Trial *try_zoom(const Layout *layout, const PageSpec *spec, double zoom) {
    Trial *trial = ARENA_NEW(layout->arena, Trial);
    trial->layout = *layout;
    trial->layout.zoom = zoom;
    Insets margin = {spec->margin.top / zoom, spec->margin.right / zoom, spec->margin.bottom / zoom,
                     spec->margin.left / zoom};
    Pager *pager = &trial->pager;
    *pager = (Pager){.spec = spec,
                     .margin = margin,
                     .width = spec->width / zoom - margin.left - margin.right,
                     .height = spec->height / zoom - margin.top - margin.bottom};
    if (spec->is_long)
        measure_long_body(trial);
    else
        pager->flow = flow_body(trial, NULL);
    settle_pages(trial);
    if (zoom == 1)
        divide_what_is_too_tall(trial);
    if (pager->too_tall)
        trial->too_tall = pager->too_tall->where;
    else if (pager->column_height < 0 || (zoom > 1 && pager->flow.cut_a_word))
        trial->too_tall = spec->body->where;
    return trial;
}

/* A trial that loses, or is bettered, is let go at once. */
static Trial *enlarge(const Layout *layout, const PageSpec *spec, Trial *best) {
    Arena *best_arena = NULL;
    double low = 1;
    double high = spec->most_zoom;
    double step = spec->body_only ? COARSE_ZOOM_STEP : ZOOM_STEP;
    for (double zoom = high; high - low > (zoom == spec->most_zoom ? ZOOM_STEP : step);) {
        Layout own = *layout;
        own.arena = arena_inside(layout->arena);
        Trial *trial = try_zoom(&own, spec, zoom);
        bool keeps_all = !spec->body_only || trial->pager.left_out <= best->pager.left_out;
        if (!trial->too_tall && trial->pages.count <= best->pages.count && keeps_all) {
            if (best_arena)
                arena_empty(best_arena);
            best_arena = own.arena;
            best = trial;
            low = zoom;
        } else {
            arena_empty(own.arena);
            high = zoom;
        }
        zoom = (low + high) / 2;
    }
    return best;
}

static bool is_one_page(const Trial *trial) {
    return !trial->too_tall && trial->pages.count == 1;
}

/* The largest zoom that gives one page with no text too small; otherwise the plain trial. */
static Trial *shrink(const Layout *layout, const PageSpec *spec, Trial *plain) {
    const double least_zoom = 0.25;
    double low =
        fmax(SMALLEST_TEXT / drawing_smallest_text(&plain->pager.flow.drawing), least_zoom);
    double high = 1;
    Trial *best = plain;
    for (double zoom = low; zoom < high && (best == plain || high - low > ZOOM_STEP);) {
        Trial *trial = try_zoom(layout, spec, zoom);
        if (is_one_page(trial) &&
            zoom * drawing_smallest_text(&trial->pager.flow.drawing) > SMALLEST_TEXT - HAIR) {
            best = trial;
            low = zoom;
        } else if (best == plain) {
            break;
        } else {
            high = zoom;
        }
        zoom = (low + high) / 2;
    }
    return best;
}

/* The last flow of a long body. */
typedef struct {
    Trial *trial;
    PageTaker *take;
    void *target;
    size_t strips, pages; /* that are done */
    size_t kept_marks;    /* those that outlast every page */
} Delivery;

static void deliver_full_pages(Delivery *delivery) {
    Trial *trial = delivery->trial;
    while (delivery->pages < trial->pages.count &&
           trial->pages.items[delivery->pages].end <= delivery->strips) {
        delivery->take(delivery->target, next_page(trial, delivery->pages++));
        trial->pager.flow.drawing.marks.count = delivery->kept_marks;
        arena_reset(trial->brief);
    }
}

static void deliver_strip(void *target, Strip *flowed, const Drawing *marks) {
    Delivery *delivery = target;
    Trial *trial = delivery->trial;
    const Flow *measured = &trial->pager.flow;
    while (delivery->strips < measured->strips.count && delivery->pages < trial->pages.count &&
           measured->strips.items[delivery->strips].number == flowed->number) {
        Strip *strip = &measured->strips.items[delivery->strips++];
        if (!strip->marks_kept)
            hold_marks(trial, strip, marks, trial->brief);
        deliver_full_pages(delivery);
    }
}

static void deliver(Trial *trial, PageTaker *take, void *target) {
    if (!trial->brief) {
        for (size_t i = 0; i < trial->pages.count; i++)
            take(target, trial->pages.items[i].drawing);
        return;
    }
    Delivery delivery = {trial, take, target, .kept_marks = trial->pager.flow.drawing.marks.count};
    trial->pager.next = 0;
    flow_body(trial, &(Outlet){deliver_strip, &delivery, arena_inside(trial->layout.arena), 0});
    deliver_full_pages(&delivery);
}

void paginate_each(const Layout *layout, const PageSpec *spec, PageTaker *take, void *target) {
    Trial *plain = try_zoom(layout, spec, 1);
    Trial *small = spec->shrinks && !spec->is_long && !is_one_page(plain)
                       ? shrink(layout, spec, plain)
                       : plain;
    if (small != plain) {
        deliver(small, take, target);
    } else if (spec->is_long && plain->pager.too_tall && !plain->pager.too_tall->marks_kept) {
        /* A very tall header leaves too little room for a strip that looked short enough. */
        PageSpec whole = *spec;
        whole.is_long = false;
        paginate_each(layout, &whole, take, target);
    } else if (plain->too_tall && spec->is_piece) {
        return;
    } else if (plain->too_tall) {
        report_error(layout->run, *plain->too_tall,
                     "this is too tall for the page and cannot be split; make it or the header "
                     "smaller, or take long text out of a row or frame");
    } else {
        deliver(enlarge(layout, spec, plain), take, target);
    }
}

typedef struct {
    Arena *arena;
    bool copies;
    PageList pages;
} Collection;

static void collect(void *target, Drawing *page) {
    Collection *collection = target;
    if (collection->copies) {
        Drawing copy = drawing_copy(collection->arena, page);
        page = ARENA_NEW(collection->arena, Drawing);
        *page = copy;
    }
    LIST_PUSH(collection->arena, collection->pages, page);
}

PageList paginate(const Layout *layout, const PageSpec *spec) {
    Collection collection = {.arena = layout->arena, .copies = spec->is_long};
    paginate_each(layout, spec, collect, &collection);
    return collection.pages;
}

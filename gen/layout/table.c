/* Things side by side: rows, tables and grids of tiles. */
#include "layout/flow.h"

#include <math.h>

/* What a column that shares the rest is left with, however wide the others would like to be. */
#define LEAST_SHARE 0.15

#define ROW_RULE STROKE(COLOUR_FAINT, 0.4)
#define HEAD_RULE STROKE(COLOUR_INK, 0.6)

static bool is_table_row(const Box *box) {
    return box->kind == BOX_ROW && !box->group.columns.count;
}

static size_t cell_count(const Box *row) {
    size_t count = 0;
    for (const Box *cell = row->first_child; cell; cell = cell->next)
        count += (size_t)cell->span;
    return count;
}

static size_t column_count(const Box *box) {
    size_t count = box->kind == BOX_ROW ? cell_count(box) : 0;
    for (const Box *child = box->first_child; child && box->kind != BOX_ROW; child = child->next)
        if (is_table_row(child) || child->kind == BOX_STACK)
            count = (size_t)fmax((double)count, (double)column_count(child));
    return count;
}

/* The last column that is described stands for any after it. */
static Column column_at(const Box *owner, size_t index) {
    ColumnList columns = owner->group.columns;
    if (!columns.count)
        return (Column){.share = 1};
    return columns.items[index < columns.count ? index : columns.count - 1];
}

static void widen_to_contents(const Layout *layout, const Box *box, Grid *grid) {
    Insets pad = grid->owner->group.cell_pad;
    size_t index = 0;
    for (const Box *child = box->first_child; child; child = child->next) {
        if (box->kind != BOX_ROW) {
            if (is_table_row(child) || child->kind == BOX_STACK)
                widen_to_contents(layout, child, grid);
            continue;
        }
        Column column = column_at(grid->owner, index);
        if (child->span == 1 && column.fixed == 0 && column.share == 0)
            grid->widths[index] =
                fmax(grid->widths[index], flow_natural_width(layout, child) + pad.left + pad.right);
        index += (size_t)child->span;
    }
}

static Grid measure_columns(const Layout *layout, const Box *owner, double width) {
    Grid grid = {.owner = owner, .count = column_count(owner)};
    grid.widths = ARENA_ARRAY(layout->arena, double, grid.count);
    widen_to_contents(layout, owner, &grid);
    if (owner->kind == BOX_ROW && grid.count)
        width = fmax(width - owner->gap * (double)(grid.count - 1), 1);
    double taken = 0;
    double shares = 0;
    for (size_t i = 0; i < grid.count; i++) {
        grid.widths[i] += column_at(owner, i).fixed;
        taken += grid.widths[i];
        shares += column_at(owner, i).share;
    }
    double most = shares > 0 ? width * (1 - LEAST_SHARE) : width;
    double stretch = taken > most || (shares == 0 && owner->kind == BOX_TABLE) ? most / taken : 1;
    for (size_t i = 0; i < grid.count; i++) {
        double share = column_at(owner, i).share;
        if (share > 0)
            grid.widths[i] = (width - taken * stretch) * share / shares;
        else if (taken > 0)
            grid.widths[i] *= stretch;
    }
    return grid;
}

static double cell_offset(VerticalAlign valign, const Block *block, double height,
                          double baseline) {
    if (valign == VALIGN_BASELINE)
        return block->baseline > 0 ? baseline - block->baseline : 0;
    if (valign == VALIGN_TOP)
        return 0;
    return (height - block->height) / (valign == VALIGN_MIDDLE ? 2 : 1);
}

/* Lines the cells up and returns the height of the row. */
static double settle_cells(Flow *flow, const Box *row, const Block *blocks) {
    double baseline = 0;
    double height = 0;
    size_t count = 0;
    for (const Box *cell = row->first_child; cell; cell = cell->next)
        baseline = fmax(baseline, blocks[count++].baseline);
    for (size_t i = 0; i < count; i++)
        height = fmax(height, blocks[i].height +
                                  cell_offset(row->valign, &blocks[i], blocks[i].height, baseline));
    for (size_t i = 0; i < count; i++) {
        double offset = cell_offset(row->valign, &blocks[i], height, baseline);
        flow_settle(flow, &blocks[i], offset, height);
        if (flow->baseline == 0 && blocks[i].baseline > 0)
            flow->baseline = flow->y + blocks[i].baseline + offset;
    }
    return height;
}

void flow_row(Flow *flow, const Box *row, Room room) {
    const Layout *layout = flow->layout;
    bool in_table = room.table && is_table_row(row);
    Grid grid = in_table ? *room.table : measure_columns(layout, row, room.width);
    double gap = in_table ? 0 : row->gap;
    Block *blocks = ARENA_ARRAY(layout->arena, Block, grid.count);
    double *edges = ARENA_ARRAY(layout->arena, double, grid.count);
    strip_begin(flow, row);
    size_t count = 0;
    size_t index = 0;
    double x = room.x;
    for (const Box *cell = row->first_child; cell; cell = cell->next) {
        Align align = column_at(grid.owner, index).align;
        Room own = {x, -gap, align ? align : room.align, NULL};
        for (int spanned = 0; spanned < cell->span; spanned++)
            own.width += grid.widths[index++] + gap;
        edges[count] = x - gap / 2;
        blocks[count++] = flow_block(flow, cell, own, grid.owner->group.cell_pad);
        x += own.width + gap;
    }
    double height = settle_cells(flow, row, blocks);
    for (size_t i = 1; grid.owner->group.rules >= RULES_COLUMNS && i < count; i++)
        draw_line(layout, &flow->drawing, (Point){edges[i], flow->y},
                  (Point){edges[i], flow->y + height}, ROW_RULE);
    strip_end(flow, height);
}

/* Adds a line under the latest strip. */
static void underline(Flow *flow, Room room, Pen pen) {
    draw_line(flow->layout, &flow->drawing, (Point){room.x, flow->y},
              (Point){room.x + room.width, flow->y}, pen);
    if (!flow->whole && flow->strips.count)
        flow->strips.items[flow->strips.count - 1].end_mark = flow->drawing.marks.count;
}

void flow_table(Flow *flow, const Box *table, Room room) {
    Grid grid = measure_columns(flow->layout, table, room.width);
    room.table = &grid;
    Rules rules = table->group.rules;
    size_t first_head = 0;
    size_t end_head = 0;
    int rows = 0;
    for (const Box *child = table->first_child; child; child = child->next) {
        size_t first = flow->strips.count;
        double top = flow->y;
        Box striped = *child;
        if (!child->head && rows++ % 2 && !child->pen.fill)
            striped.pen.fill = table->group.stripe;
        flow_box(flow, &striped, room);
        if (flow->y > top && (child->head || rules == RULES_ROWS || rules == RULES_GRID))
            underline(flow, room, child->head ? HEAD_RULE : ROW_RULE);
        for (size_t i = first; i < flow->strips.count; i++) {
            Strip *strip = &flow->strips.items[i];
            strip->box = strip->box == &striped ? child : strip->box;
            if (!child->head && !strip->end_head) {
                strip->first_head = first_head;
                strip->end_head = end_head;
            }
        }
        if (child->head) {
            first_head = end_head && end_head == first ? first_head : first;
            end_head = flow->strips.count;
        }
    }
}

static const Box *flow_tile_row(Flow *flow, const Box *grid, const Box *tile, Room room,
                                int across) {
    Block *blocks = ARENA_ARRAY(flow->layout->arena, Block, (size_t)across);
    VerticalAlign *valigns = ARENA_ARRAY(flow->layout->arena, VerticalAlign, (size_t)across);
    double height = grid->height;
    int count = 0;
    strip_begin(flow, grid);
    for (; tile && count < across; tile = tile->next) {
        valigns[count] = tile->valign ? tile->valign : VALIGN_TOP;
        blocks[count] = flow_block(flow, tile, room, (Insets){0});
        height = fmax(height, blocks[count++].height);
        room.x += room.width + grid->gap;
    }
    for (int i = 0; i < count; i++)
        flow_settle(flow, &blocks[i], cell_offset(valigns[i], &blocks[i], height, 0), height);
    strip_end(flow, height);
    return tile;
}

void flow_grid(Flow *flow, const Box *grid, Room room) {
    double across = fmax(grid->group.count, 1);
    double width = (room.width - grid->gap * (across - 1)) / across;
    if (grid->width > 0) {
        width = fmin(fmax(grid->width, 1), room.width);
        across = fmax(1, floor((room.width + grid->gap + HAIR) / (width + grid->gap)));
    }
    double spare = room.width - across * (width + grid->gap) + grid->gap;
    Room tile_room = {room.x + spare / 2, width, room.align, NULL};
    for (const Box *tile = grid->first_child; tile;) {
        if (tile != grid->first_child)
            flow->space = grid->gap;
        tile = flow_tile_row(flow, grid, tile, tile_room, (int)across);
    }
}

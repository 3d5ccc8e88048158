// The `rocks` command cards in Typst: typst compile --input army=FILE cards.typ.
// Written to be quick: whatever repeats is one value, which Typst lays out once; a row of tick
// boxes is one curve; and nothing is counted or queried, so that one pass is enough.

#let grey = rgb("#555555")
#let faint = 0.4pt + rgb("#AAAAAA")
#let nations = (France: rgb("#1B3C99"), Russia: rgb("#17603A"))

#set page(width: 792pt, height: 612pt, margin: (x: 36pt, y: 54pt))
#set text(font: "Roboto", size: 8.5pt, top-edge: 0.93em, bottom-edge: -0.27em,
  kerning: false, ligatures: false, overhang: false)
#set par(leading: 0pt, spacing: 0pt)
#set block(spacing: 0pt)
#show heading: it => it.body

#let bold = text.with(weight: "bold")
#let quiet = text.with(size: 8pt, fill: grey)
#let small = text.with(size: 7pt, fill: grey)
#let caption(accent, words) = bold(size: 7.5pt, fill: accent, upper(words))
#let signed(number) = if number > 0 { "+" + str(number) } else { str(number) }
#let children(node, tag) = node.children.filter(it => type(it) == dictionary and it.tag == tag)
#let at(x, y, body) = place(top + left, dx: x * 1pt, dy: y * 1pt, body)
#let strokes(pen, lines) = at(0, 0, curve(stroke: pen, ..lines.map(((x1, y1, x2, y2)) =>
  (curve.move((x1 * 1pt, y1 * 1pt)), curve.line((x2 * 1pt, y2 * 1pt)))).flatten()))

#let furniture(cards) = {
  let edges = range(cards + 1).map(edge => 360 * edge)
  let far = 360 * cards
  strokes((paint: grey, thickness: 0.4pt, dash: (0.6pt, 2.4pt)),
    edges.map(x => (x, 0, x, 504)) + (0, 504).map(y => (0, y, far, y)))
  strokes(0.5pt, for x in edges { ((x, -23, x, -5), (x, 509, x, 527)) }
    + for y in (0, 504) { ((-23, y, -5, y), (far + 5, y, far + 23, y)) })
  strokes(0.8pt, ((24, 519, 168, 519), (24, 516, 24, 522), (168, 516, 168, 522)))
  at(174, 514.6, quiet(size: 7.5pt, "2 inches. If it is not, print at 100% (actual size)."))
}

#let army = xml(sys.inputs.army).find(it => type(it) == dictionary and it.tag == "oob")

#let frame = block(width: 360pt, height: 504pt, {
  let length(step) = (14, 5.5, 9.5, 5.5).at(calc.rem(step, 4))
  strokes(0.4pt + grey,
    range(1, 28).map(step => (0, 504 - 18 * step, length(step), 504 - 18 * step))
    + range(1, 20).map(step => (18 * step, 504, 18 * step, 504 - length(step))))
  strokes(1.4pt, ((180, 504, 180, 487),))
  for inch in range(1, 7) { at(18, 500 - 72 * inch, small(str(inch))) }
  place(center, dy: 463.6pt, small("Napoleon on the Rocks · " + army.attrs.title))
  place(center, dy: 477.5pt, small("2½\" line, close musket"))
  place(right, dx: -30pt, dy: 477.5pt, small("5\" foot, guns, long musket, canister"))
  place(right + horizon, dx: -18pt, rotate(-90deg, reflow: true,
    small("7\" infantry charge, cavalry move · twice for a cavalry charge")))
})

#let price-list(..rows) = grid(columns: (1fr, auto), align: (left, right), inset: (y: 0.6pt),
  ..for (name, value) in rows.pos() { (name, bold(value)) })

#let panel(accent) = block(height: 77.4pt, grid(columns: (1fr, 1fr), column-gutter: 16pt,
  {
    caption(accent, "Orders cost")
    price-list(("Attack or charge", "2 + inertia"), ("Advance", "2 + inertia"),
      ("Defend or stand", "1"), ("Retreat", "1"), ("Rally", "3"))
    v(2pt)
    small("† We count all its losses so far.")
  }, {
    caption(accent, "Morale: D20, at or under")
    price-list(("In square", "−3"), ("In cover", "−2"), ("In column", "−1"),
      ("Flank to the enemy", "+2"), ("Back to the enemy", "+3"), ("Each figure lost†", "+1"))
  }))

#let ticks(count) = block(inset: (top: 2pt, bottom: 4.5pt), width: 100%, stroke: (bottom: faint),
  curve(stroke: 0.55pt, ..for index in range(count) {
    let place = calc.rem(index, 24)
    let x = 10pt * place + 4pt * calc.quo(place, 4)
    let y = 13pt * calc.quo(index, 24)
    (curve.move((x, y)), curve.line((x + 10pt, y)), curve.line((x + 10pt, y + 10pt)),
      curve.line((x, y + 10pt)), curve.close(mode: "straight"))
  }))

#let unit-row = grid.with(columns: (1fr, 37pt, 37pt, 37pt, 32pt),
  align: (left, center, center, center, center))

#let unit-head(accent) = block(stroke: (y: 0.6pt), inset: (top: 2.8pt, bottom: 2.5pt), unit-row(
  ..("Unit", "Quality", "Morale", "Figures", "Inertia").map(words => caption(accent, words))))

#let derived-line(class, arm, figures, quality, morale) = block(quiet({
  class + " " + arm
  if arm == "infantry" {
    let modifier = quality - calc.quo(calc.max(0, 12 - figures), 2)
    " · fires "
    bold(str(calc.max(1, calc.quo(figures, 12))) + " × D6" + if modifier != 0 { signed(modifier) })
    " · square on " + bold(str(3 - quality) + "+")
  }
  " · melee " + bold(str(morale + quality))
  if quality > 0 { " · ignores " + bold(str(quality) + " check" + if quality > 1 { "s" }) }
}))

#let unit(it, id) = {
  let (figures, quality) = (int(it.figures), int(it.quality))
  unit-row(inset: (top: 2.5pt), bold(size: 10.5pt, it.name + " ") + quiet(id),
    ..(signed(quality), it.morale, it.figures, it.inertia).map(bold.with(size: 11pt)))
  derived-line(it.class, it.arm, figures, quality, int(it.morale))
  ticks(figures)
}

// A long name shrinks to one line.
#let commander(name) = context {
  let named(size) = bold(font: "Old Standard TT", size: size, name)
  block(height: 30pt, named(25pt * calc.min(1, 291pt / measure(named(25pt)).width)))
}

#let stat(accent, title, value, meaning) = stack(caption(accent, title), bold(size: 23pt, value),
  quiet(meaning))

#let stats(accent, leader) = {
  let up-to = int(leader.initiative) - 1
  let chance = str(calc.round(100 * up-to / 6))
  grid(columns: (1fr, 1fr, 1fr), align: center, stroke: (x, _) => if x > 0 { (left: faint) },
    stat(accent, "Initiative", leader.initiative,
      "acts alone on 1–" + str(up-to) + " (" + chance + "%)"),
    stat(accent, "Span of control", leader.span + "\"", "no orders beyond it"),
    stat(accent, "Command points", leader.command-points, "each turn"))
}

#let subordinates(accent, commands) = grid(columns: (1fr, auto), align: (left, right),
  inset: (y: 2pt), stroke: (_, y) => (bottom: if y == 0 { 0.6pt } else { faint }),
  grid.cell(colspan: 2, caption(accent, "Under his command")),
  ..for (id, name, leader, ..) in commands {
    (bold(size: 9.5pt, leader.name + " ") + quiet(id + " · " + name),
      text(size: 9pt, "initiative " + leader.initiative + " · span " + leader.span + "\" · "
        + leader.command-points + " CP"))
  })

// The reference is printed only where it fits, and writing lines take what is left.
#let last-part(accent, bonus) = block(height: 1fr, width: 100%, layout(((height, ..)) => {
  let reference = none
  if height >= 16.2pt {
    reference = block("With him present, a unit takes " + bold(str(bonus))
      + " off its morale die.")
    height -= 16.2pt
  }
  if height >= 81.4pt {
    reference += v(4pt) + panel(accent)
    height -= 81.4pt
  }
  for _ in range(calc.floor(height / 20pt)) { v(20pt) + line(length: 100%, stroke: faint) }
  v(1fr)
  reference
}))

#let card((id, name, leader, units, below, superior, nation)) = block(width: 360pt, height: 504pt, {
  let accent = nations.at(nation)
  place(frame)
  place(hide(heading(id + " " + leader.name)))
  block(width: 100%, height: 100%, inset: (x: 34pt, top: 22pt, bottom: 43.4pt), {
    block(bold(fill: accent, upper(nation) + h(1fr) + id))
    commander(leader.name)
    block(quiet(size: 9.5pt, name + if superior != none { " · reports to " + superior }))
    v(3.75pt)
    line(length: 100%, stroke: 1.5pt + accent)
    v(4.75pt)
    stats(accent, leader)
    v(4.3pt)
    unit-head(accent)
    for (index, it) in units.enumerate(start: 1) { unit(it.attrs, id + "." + str(index)) }
    if below != () { v(6pt) + subordinates(accent, below) }
    last-part(accent, calc.quo(int(leader.initiative), 2))
  })
})

// A formation and all under it, in the order of their cards.
#let commands(formation, side, number, superior) = {
  let (name, leader) = (formation.attrs.name, children(formation, "leader").first().attrs)
  let (below, rest) = ((), ())
  for child in children(formation, "formation") {
    let branch = commands(child, side, number + 1 + rest.len(), leader.name + ", " + name)
    below.push(branch.first())
    rest += branch
  }
  ((id: side.name.first() + str(number), name: name, leader: leader, below: below,
    units: children(formation, "unit"), superior: superior, nation: side.nation),) + rest
}

#let cards = for side in children(army, "side") {
  let found = ()
  for formation in children(side, "formation") {
    found += commands(formation, side.attrs, found.len() + 1, none)
  }
  found
}

#for pair in cards.chunks(2) {
  page({
    place(block(width: 100%, height: 100%, furniture(pair.len())))
    stack(dir: ltr, ..pair.map(card))
  })
}

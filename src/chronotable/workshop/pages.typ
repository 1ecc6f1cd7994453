// Draws the marks that canvas.py takes down. An author's words arrive as JSON strings, never as markup.

#let job = json("job.json")
#let smallest = 3.5pt
#let mm(numbers) = numbers.map(number => number * 1mm)
#let paint(colour) = if colour != none { rgb(colour) }
#let outline(mark) = if mark.line != none { 0.3mm + rgb(mark.line) }

#set document(title: job.title, date: none)
#set page(width: job.paper.at(0) * 1mm, height: job.paper.at(1) * 1mm, margin: 0pt)
#set text(font: "Roboto", top-edge: 0.95em, bottom-edge: -0.25em, overhang: false)
#set par(leading: 0pt, linebreaks: "simple")

#let styled(part, size, words) = text(
  size: size,
  weight: if part.style == "B" { "bold" } else { "regular" },
  style: if part.style == "I" { "italic" } else { "normal" },
  words,
)

#let paragraph(mark, part, size) = {
  set text(fill: rgb(mark.colour), dir: if part.is_leftward { rtl } else { ltr })
  set text(lang: "ja") if part.is_japanese
  set align((start: start, center: center, right: right).at(mark.align))
  let bar = if part.bar == none { (:) } else {
    (inset: (left: 2mm), outset: (left: -0.35mm), stroke: (left: 0.7mm + rgb(part.bar)))
  }
  block(width: 100%, ..bar, par(styled(part, size, part.words)))
}

#let fitted(mark, width, height) = context {
  let set-in(size) = block(
    width: width,
    stack(spacing: mark.gap * 1mm, ..mark.parts.map(part => paragraph(mark, part, size))),
  )
  let fits(size) = (
    measure(set-in(size)).height <= height + 0.01mm
      and mark.parts.all(part => measure(styled(part, size, part.longest)).width <= width)
  )
  let size = mark.size * 1pt
  while size > smallest and not fits(size) { size = calc.max(smallest, size * 0.94) }
  let spare = calc.max(0pt, height - measure(set-in(size)).height)
  move(dy: if mark.middle { spare / 2 } else { 0pt }, set-in(size))
}

#let draw(mark) = {
  let (x, y, width, height) = mm(mark.area)
  place(dx: x, dy: y, if mark.kind == "box" {
    rect(width: width, height: height, radius: mark.radius * 1mm, fill: paint(mark.fill), stroke: outline(mark))
  } else if mark.kind == "circle" {
    circle(radius: width / 2, fill: paint(mark.fill), stroke: outline(mark))
  } else if mark.kind == "line" {
    line(end: (width, height), stroke: mark.width * 1mm + rgb(mark.line))
  } else if mark.kind == "text" {
    fitted(mark, width, height)
  } else {
    let (left, top, wide, high) = mm(mark.whole)
    let whole = box(width: wide, height: high, image(mark.file, width: wide, height: high, fit: mark.fit))
    block(width: width, height: height, clip: true, place(dx: left - x, dy: top - y, whole))
  })
}

#for sides in job.pages {
  page(for side in sides {
    let (x, y) = mm(side.at)
    place(dx: x, dy: y, block(width: 100%, height: 100%, job.faces.at(side.face).map(draw).join()))
  })
}

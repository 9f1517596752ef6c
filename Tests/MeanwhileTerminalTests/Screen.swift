/// What a terminal would show for some output.
///
/// It knows the few sequences that the spinner may send, and spells out any other, so that a test
/// sees it. The cursor starts on the window's bottom row, where each new row scrolls the others.
struct Screen {
  var columns = 80
  /// The parameters of the colour code that applies to the next text. It is empty by default.
  private(set) var colour = ""

  private var cells: [[Unicode.Scalar]] = [[]]
  private var row = 0
  /// Whether a character pushes the rest of its row to the right, instead of replacing one.
  private var isInserting = false
  /// After a character in the last column this equals `columns`, and the next character wraps.
  private var column = 0
  /// A saved position belongs to the window, so it does not follow text that scrolls.
  private var saved = (rowsFromBottom: 1, column: 0, colour: "")

  /// The text of each row, without the blanks that follow both the text and the cursor.
  var rows: [String] {
    var rows = cells
    for index in rows.indices {
      let kept = index == row ? column : 0
      while rows[index].count > kept, rows[index].last == " " { rows[index].removeLast() }
    }
    while rows.count > row + 1, rows.last == [] { rows.removeLast() }
    return rows.map { String(String.UnicodeScalarView($0)) }
  }

  mutating func write(_ output: String) {
    var rest = output.unicodeScalars[...]
    while let scalar = rest.popFirst() {
      switch scalar {
      case "\r": column = 0
      case "\u{8}": column = max(column - 1, 0)
      case "\n": startRow()
      case "\u{1B}":
        let isBracketed = rest.first == "["
        let body = rest.dropFirst(isBracketed ? 1 : 0)
        let parameters = body.prefix { isBracketed && "0123456789;".unicodeScalars.contains($0) }
        let name = body[parameters.endIndex...].prefix(1)
        if obey((isBracketed ? "[" : "") + String(name), parameters: String(parameters)) {
          rest = rest[name.endIndex...]
        } else {
          put("␛")
        }
      default: put(scalar)
      }
    }
  }

  /// Carries out an escape sequence, and returns whether it is a known one.
  private mutating func obey(_ name: String, parameters: String) -> Bool {
    switch (name, parameters) {
    case ("7", _): saved = (cells.count - row, min(column, columns - 1), colour)
    case ("8", _):
      (row, column, colour) = (cells.count - saved.rowsFromBottom, saved.column, saved.colour)
    case ("D", _): moveDown()
    case ("M", _): row -= 1
    case ("[B", ""): row = min(row + 1, cells.count - 1)
    case ("[C", _): column = min(column + max(Int(parameters) ?? 1, 1), columns - 1)
    case ("[K", ""), ("[J", ""):
      cells[row] = Array(cells[row].prefix(column))
      if name == "[J" { for below in cells.indices.dropFirst(row + 1) { cells[below] = [] } }
    case ("[h", "4"): isInserting = true
    case ("[l", "4"): isInserting = false
    case ("[P", ""): if column < cells[row].count { cells[row].remove(at: column) }
    case ("[L", ""):
      // The bottom row is pushed out of the window.
      cells.insert([], at: row)
      cells.removeLast()
    case ("[m", _): colour = parameters == "0" ? "" : parameters
    default: return false
    }
    return true
  }

  private mutating func put(_ scalar: Unicode.Scalar) {
    if column >= columns { startRow() }
    if isInserting, column < cells[row].count { cells[row].insert(" ", at: column) }
    while cells[row].count <= column { cells[row].append(" ") }
    cells[row][column] = scalar
    column += 1
  }

  private mutating func startRow() {
    moveDown()
    column = 0
  }

  private mutating func moveDown() {
    row += 1
    if row == cells.count { cells.append([]) }
  }
}

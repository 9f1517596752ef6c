/// Where the spinner's row goes, and the escape sequences that draw it there and erase it.
///
/// Other programs write to the terminal without our knowledge, as git does when it asks for a name,
/// and the terminal echoes what the user types. So we never know where the cursor is. We do know
/// that their text ends at the cursor. The row is therefore drawn after the cursor, which is then
/// put back, and only what comes after the cursor is ever erased. When their text moves the cursor
/// to a new row, what is left of ours still comes after it, and the next frame erases that.
package enum RowPlacement: Sendable {
  /// On the cursor's row, or on the next one if the cursor follows an unfinished line.
  ///
  /// If the program is killed, the shell's prompt starts on a clean row below the last frame.
  case cursorRow
  /// Always on the row below the cursor, so that a line of other text has a clean row to go to.
  ///
  /// This suits only a program that erases the row before a signal ends it. Otherwise the shell's
  /// prompt is written over the last frame.
  case belowCursor

  private static let saveCursorAndColour = "\u{1B}7"
  private static let restoreCursorAndColour = "\u{1B}8"
  private static let eraseRestOfRow = "\u{1B}[K"
  private static let eraseRestOfScreen = "\u{1B}[J"
  private static let moveDown = "\u{1B}[B"
  private static let startOfNextRow = moveDown + "\r"
  private static let insertRow = "\r\u{1B}[L"
  /// After text that fills its row the cursor stays on the last character, where erasing would
  /// remove it. A space makes the row wrap, and a backspace takes the space back.
  private static let leaveFullRow = " \u{8}"
  /// This does the same, but inserts the space and then deletes it. So it spares text after the
  /// cursor, such as a progress line that ends in a carriage return.
  private static let leaveFullRowKeepingText = "\u{1B}[4h \u{1B}[4l\u{8}\u{1B}[P"
  /// Moves down, which scrolls at the bottom of the window, and up again. It must come before the
  /// cursor is saved, because a saved position does not follow text that scrolls.
  private static let makeRowBelow = "\u{1B}D\u{1B}M"

  /// Erases everything after the cursor, including a row that wrapped when the window was narrowed.
  static func erasing(style: LineStyle) -> String {
    eraseAndMoveDown(style: style) + restoreCursorAndColour
  }

  /// Replaces everything after the cursor with the row. `columns` is 0 if the width is unknown.
  func drawing(_ row: String, columns: Int, style: LineStyle) -> String {
    var text = Self.eraseAndMoveDown(style: style)
    if self == .cursorRow, columns > 2 {
      // From the first column, this move and two spaces just fill the row. From any other column
      // they wrap. Either way, the carriage return then leads to the start of an empty row.
      text += Self.restoreCursorAndColour + style.colourReset + "\u{1B}[\(columns - 2)C  \r"
    }
    return text + row + Self.eraseRestOfRow + Self.restoreCursorAndColour
  }

  /// Leaves a permanent row above the cursor's, which moves down with the cursor and its text.
  ///
  /// It erases nothing, and an unfinished line can go on as if nothing had been written.
  static func insertingAbove(_ row: String, style: LineStyle) -> String {
    leaveFullRowKeepingText + makeRowBelow + saveCursorAndColour + style.colourReset + insertRow
      + row + restoreCursorAndColour + moveDown
  }

  /// Saves the cursor, erases what follows it, and stops at the start of the next row.
  ///
  /// It erases in two steps, because tmux copies the screen to its history whenever the rest of the
  /// screen is erased from the top left corner.
  private static func eraseAndMoveDown(style: LineStyle) -> String {
    leaveFullRow + makeRowBelow + saveCursorAndColour + style.colourReset + eraseRestOfRow
      + startOfNextRow + eraseRestOfScreen
  }
}

import MeanwhileTerminal
import Testing

struct RowTests {
  func row(_ message: String, progress: Double? = nil, columns: Int, locale: String = "C.UTF-8")
    -> String
  {
    let state = LoadingState.spinning(message, progress: progress)
    return LineStyle(environment: ["LC_ALL": locale, "LANG": "en_US.UTF-8", "NO_COLOR": "1"])
      .row(for: state, frame: 0, columns: columns)
  }

  @Test(arguments: [("x", 1), ("漢", 2), ("한", 2), ("Ａ", 2), ("🚀", 2), ("⌛", 2), ("❤️", 2), ("👩‍👩‍👧", 6)])
  func neverReachesTheLastColumn(character: Character, cells: Int) {
    let message = String(repeating: character, count: 200)
    for columns in 1...90 {
      for progress in [nil, 0, 1] as [Double?] {
        let used = row(message, progress: progress, columns: columns)
          .reduce(0) { $0 + ($1 == character ? cells : 1) }
        #expect(used < columns && used >= columns - 9 - 2 * cells)
      }
    }
  }

  @Test func aHugeMessageAtAnUnknownWidthFitsEightyColumns() {
    #expect(row(String(repeating: "x", count: 10_000_000), columns: 0).count == 79)
  }

  @Test func controlCharactersAreNeverObeyed() {
    #expect(row("a\nb\r\nc\td\u{2028}e\rf", columns: 80) == "⠋ a b c d e f")
    #expect(
      row("\u{1B}[2J\u{7}\u{9B}\u{202E}", columns: 80) == #"⠋ \u{1B}[2J\u{07}\u{009B}\u{202E}"#)
  }

  @Test(arguments: [
    "\u{1B}[1;31mred\u{1B}[0m text", "\u{1B}[38:5:196mred\u{1B}(B\u{1B}[m text",
    "\u{1B}[01;31m\u{1B}[Kred\u{1B}[m\u{1B}[K text",
    String(repeating: "\u{1B}[38;2;255;0;0m", count: 500) + "red text",
  ])
  func colourCodesAreDroppedAndTakeNoRoom(message: String) {
    #expect(row(message, columns: 11) == "⠋ red text")
  }

  @Test func theBarGivesWayOnANarrowTerminal() {
    #expect(row("Downloading", progress: 0.999, columns: 30) == "⠋ Downloading 99%")
  }

  @Test func outsideUTF8ItDrawsWithASCII() {
    #expect(
      row("Downloading a very long name", progress: 0.5, columns: 48, locale: "C")
        == "| Downloading a ve... ##########---------- 50%")
  }
}

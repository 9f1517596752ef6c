extension String {
  /// The words that a panel should not break, one to a line, so that measuring gives the widest.
  ///
  /// Chinese and Japanese may break between any two characters, and a run of over 30 characters,
  /// such as a URL, has to. Neither counts as a word.
  var wordsOnSeparateLines: String {
    split { $0.isWhitespace || $0.unicodeScalars.contains { $0.value >= 0x2E80 } }
      .filter { $0.count <= 30 }.joined(separator: "\n")
  }
}

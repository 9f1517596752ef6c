import Foundation
import MeanwhileUI
import Testing

/// The HUD's own words, read from the source tree so that no language can be left out.
struct WordsTests {
  static let resources = URL(fileURLWithPath: #filePath)
    .deletingLastPathComponent()
    .appendingPathComponent("../../Sources/MeanwhileUI/Resources").standardized

  static let folders =
    ((try? FileManager.default.contentsOfDirectory(atPath: resources.path)) ?? [])
    .filter { $0.hasSuffix(".lproj") }.sorted()

  @Test func thereAreAtLeastThirtyLanguages() {
    let languages = Set(Self.folders.map { $0.prefix(while: \.isLetter) })
    #expect(languages.count >= 30)
  }

  @Test(arguments: folders) func aLanguageHasEveryWord(folder: String) throws {
    #expect(
      try Set(words(in: folder).keys) == ["loading", "cancel", "cancelling", "success", "failure"])
  }

  @Test func theDefaultWordsAreThoseOfOneLanguage() throws {
    let own = LoadingStyle.Words()
    let table = [
      "loading": own.loading, "cancel": own.cancel, "cancelling": own.cancelling,
      "success": own.success, "failure": own.failure,
    ]
    #expect(try Self.folders.map(words).contains(table))
  }

  @Test(arguments: folders) func noWordIsEmpty(folder: String) throws {
    #expect(try words(in: folder).filter { $0.value.allSatisfy(\.isWhitespace) } == [:])
  }

  /// The button's title is all that shows that Cancel has been tapped.
  @Test(arguments: folders) func cancellingDiffersFromCancel(folder: String) throws {
    let words = try words(in: folder)
    #expect(words["cancelling"] != words["cancel"])
  }

  private func words(in folder: String) throws -> [String: String] {
    let file = Self.resources.appendingPathComponent("\(folder)/Localizable.strings")
    let list = try PropertyListSerialization.propertyList(from: Data(contentsOf: file), format: nil)
    return try #require(list as? [String: String])
  }
}

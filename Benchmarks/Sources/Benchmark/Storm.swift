import Foundation
import MeanwhileTesting

/// Fails many rows in one turn, which are all passed on to one HUD.
@MainActor func measureStorm() async {
  func storm(_ count: Int, isAlike: Bool) async -> MessageCost {
    await cost(ofMessages: count) { id, _, rows in
      rows[id].flash(.failure(isAlike ? "Offline" : "Row \(id) failed"))
    }
  }
  for (isAlike, words) in [(true, "alike"), (false, "in words of their own")] {
    report(
      "changes of the HUD when 1,000 rows fail \(words)",
      Double(await storm(1000, isAlike: isAlike).changes), target: 1...(isAlike ? 3 : 6),
      "with its hiding")
    await reportTenfold("10,000 rows that fail \(words) against 1,000") {
      await storm($0, isAlike: isAlike).seconds
    }
    let (few, many) = await (storm(1000, isAlike: isAlike), storm(10_000, isAlike: isAlike))
    report(
      "kB more that are kept after those 10,000 than after 1,000",
      max(many.keptBytes - few.keptBytes, 0) / 1000, target: 0...50,
      "\(rounded(many.keptBytes / 1000)) kB against \(rounded(few.keptBytes / 1000)) kB")
  }
}

import Foundation
import MeanwhileTesting

/// Flashes plain text under an observer, each in place of the last.
@MainActor func measurePlainFlash() {
  let (loading, count) = (LoadingTracker(clock: LoadingTestClock()), 20_000)
  let observation = loading.observe { _ in }
  let flashes = (0..<rounds).map { _ in seconds { for _ in 0..<count { loading.flash("Copied") } } }
  loading.dismissMessage()
  let work = (0..<rounds).map { _ in seconds { for _ in 0..<count { loading.begin().end() } } }
  let (flash, pair) = (median(flashes) * 1e6 / Double(count), median(work) * 1e6 / Double(count))
  report(
    "a plain flash against a begin and an end", flash / pair, target: 0...5,
    "\(rounded(flash)) µs against \(rounded(pair)) µs")
  withExtendedLifetime(observation) {}
}

/// Flashes messages that have a detail, a symbol and an action, on one tracker and from rows
/// that all fail alike.
@MainActor func measureFlashesWithParts() async {
  func flash(_ count: Int, fromRows: Bool) async -> MessageCost {
    await cost(ofMessages: count) { id, hud, rows in
      let bytes = [UInt8](repeating: 0, count: 100)
      let action = LoadingAction("Retry") { print(bytes) }
      if fromRows {
        rows[id].flash(
          .failure("Offline"), detail: "Try later", symbol: "wifi.slash", action: action)
      } else {
        hud.flash("Item \(id) deleted", detail: "From Inbox", symbol: "trash", action: action)
      }
    }
  }
  for (fromRows, source) in [(false, "on one tracker"), (true, "from as many rows")] {
    await reportTenfold("10,000 flashes with all three parts \(source) against 1,000") {
      await flash($0, fromRows: fromRows).seconds
    }
    let kept = await flash(10_000, fromRows: fromRows).keptBytes
    report(
      "kB kept after those 10,000", kept / 1000, target: -Double.infinity...16,
      "once they have gone")
  }
}

/// Names one activity in a ``WorkLedger``. A ticket is harmless once its activity has ended.
package struct Ticket: Hashable, Comparable, Sendable {
  /// When the activity began. No other activity has the same stamp, on any tracker.
  let stamp: Stamp
  /// Where the ledger keeps the activity. Slots are reused.
  let slot: Int

  /// A ticket that no activity has.
  static let ended = Ticket(stamp: .latest, slot: 0)

  package static func < (lhs: Ticket, rhs: Ticket) -> Bool { lhs.stamp < rhs.stamp }
}

/// What a run hands on to the messages that it and its steps give.
package struct RunLabel: Sendable {
  /// When the run began.
  var stamp: Stamp
  /// What a retry of the run is known by: its `failure:` text, or else its message.
  let job: String?

  package init(stamp: Stamp, job: String?) { (self.stamp, self.job) = (stamp, job) }
}

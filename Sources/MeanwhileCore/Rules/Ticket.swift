/// Names one activity in a ``WorkLedger``. A ticket is harmless once its activity has ended.
package struct Ticket: Hashable, Comparable, Sendable {
  /// Grows with each activity and is never used twice.
  let serial: UInt64
  /// Where the ledger keeps the activity. Slots are reused.
  let slot: Int

  /// A ticket that no activity has.
  static let ended = Ticket(serial: .max, slot: 0)

  package static func < (lhs: Ticket, rhs: Ticket) -> Bool { lhs.serial < rhs.serial }
}

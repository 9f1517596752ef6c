/// Knows which task each open `track` was called in, so that a run can answer for its own steps.
struct TrackOwners {
  private var owners: [Ticket: TaskID] = [:]
  /// Each task's tickets, oldest first. No array is empty.
  private var tickets: [TaskID: [Ticket]] = [:]
  /// The tasks of runs that were cancelled and have not returned. Their steps open no work.
  private var cancelledRuns: Set<TaskID> = []
  /// The latest step to have ended with a failure.
  private(set) var lastFailure: (ticket: Ticket, task: TaskID)?

  mutating func add(_ ticket: Ticket, in task: TaskID) {
    owners[ticket] = task
    tickets[task, default: []].append(ticket)
  }

  mutating func remove(_ ticket: Ticket, hasFailed: Bool) {
    guard let task = owners.removeAndShrink(ticket) else { return }
    if hasFailed { lastFailure = (ticket, task) }
    tickets[task]?.removeAll { $0 == ticket }
    if tickets[task]?.isEmpty == true { tickets.removeAndShrink(task) }
  }

  mutating func removeAllTickets() { (owners, tickets, lastFailure) = ([:], [:], nil) }

  /// The task's open activities, from the innermost `track` outwards.
  func tickets(in task: TaskID) -> [Ticket] { tickets[task]?.reversed() ?? [] }

  func isCancelledRun(_ task: TaskID) -> Bool { cancelledRuns.contains(task) }
  mutating func noteCancelledRun(_ task: TaskID) { cancelledRuns.insert(task) }

  /// Call it before the task ends, because a later task may get the same identity.
  mutating func forgetRun(_ task: TaskID) { cancelledRuns.remove(task) }
}

import MeanwhileCore

/// Walks every sequence of events within a scope, and stops at the first that breaks a promise.
struct RulesSearch {
  struct Scope {
    /// Only sequences of these lengths are counted, so scopes that share no length share no count.
    let lengths: ClosedRange<Int>
    /// How many events of a sequence may go without a turn of the main actor.
    let lateEvents: Int
    let events: EventSet
  }

  enum EventSet {
    case all
    /// One activity is open at a time. It ends in every way, and there are flashes.
    case messages
    /// One activity is open at a time, and it ends plainly or in success.
    case successes
  }

  private(set) var count = 0
  private(set) var failure: String?
  private let scope: Scope
  /// The steps that led to the failure, gathered while unwinding to keep the walk cheap.
  private var steps: [String] = []

  /// Outcomes differ by position, so that the test can tell which one won.
  private static let labels = (0..<10).map { "outcome \($0)" }

  init(_ timing: Timing, _ scope: Scope) {
    self.scope = scope
    if let broken = extend(RulesTrial(timing), length: 1, lateEvents: scope.lateEvents) {
      failure = ([timing.description] + steps.reversed() + ["Broken: \(broken.rawValue)"])
        .joined(separator: "\n")
    }
  }

  private mutating func extend(
    _ start: RulesTrial, length: Int, lateEvents: Int, mayWait: Bool = true
  ) -> Promise? {
    let isLast = length == scope.lengths.upperBound
    let weight = length >= scope.lengths.lowerBound ? 1 : 0
    for event in events(after: start, length: length) + (mayWait ? waits(after: start) : []) {
      var trial = start
      var broken = trial.record(event)

      // Nothing can be seen of a wait without a turn until an event follows it.
      let isWait = if case .wait = event { true } else { false }
      if broken == nil, lateEvents > 0, !(isWait && isLast) {
        count += weight
        if !isLast {
          broken = extend(trial, length: length + 1, lateEvents: lateEvents - 1, mayWait: !isWait)
        }
      }
      if let broken {
        steps.append("\(trial.now) ms: \(event)")
        return broken
      }

      count += weight
      broken = trial.advance()
      if broken == nil, weight > 0 { broken = trial.lookBeforeDeadline() ?? trial.finish() }
      if broken == nil, !isLast {
        broken = extend(trial, length: length + 1, lateEvents: lateEvents)
      }
      if let broken {
        steps.append("\(trial.now) ms: \(event), advance")
        return broken
      }
    }
    return nil
  }

  private func events(after trial: RulesTrial, length: Int) -> [RulesTrial.Event] {
    let label = Self.labels[length]
    let open = trial.promises.work.items.filter { !$0.isShow }.map(\.id)
    var events: [RulesTrial.Event] = open.flatMap { [.end($0, nil), .end($0, .success(label))] }
    if open.isEmpty || scope.events == .all { events.append(.begin) }
    if scope.events == .successes { return events }

    events += open.flatMap { [.end($0, .failure(label)), .throwError($0)] }
    events.append(.flashText(label))
    if scope.events == .messages { return events + [.flash(.failure(label))] }

    events += [.flash(.success(label)), .beginCancellable, .show, .hide(nil), .cancel, .reset]
    // With no show to end, this hide is the flash of a failure.
    events.append(.hide(.failure(label)))
    if trial.promises.work.latestShow != nil { events.append(.flash(.failure(label))) }
    if trial.promises.story.messageCount > 0 { events.append(.dismissMessage) }
    if let id = trial.staleID { events += [.end(id, .failure(label)), .throwError(id)] }
    return events
  }

  /// Steps to just before, and on to, each boundary that lies ahead.
  private func waits(after trial: RulesTrial) -> [RulesTrial.Event] {
    var instants: [Int] = []
    for boundary in trial.promises.boundaries + [trial.deadline ?? 0] where boundary >= trial.now {
      for instant in [boundary - 1, boundary]
      where instant > trial.now && !instants.contains(instant) {
        instants.append(instant)
      }
    }
    return instants.map { .wait(until: $0) }
  }
}

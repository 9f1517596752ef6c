import Foundation
import MeanwhileCore

/// Returns once all that is queued for the main actor has run.
package func nextMainTurn() async {
  await withCheckedContinuation { continuation in MainQueue.enqueue { continuation.resume() } }
}

/// Runs the body on another thread and blocks until it is done, so the main actor hears nothing.
package func onWorker(_ body: @escaping @Sendable () -> Void) {
  let done = DispatchSemaphore(value: 0)
  // The thread outlives this call by a moment, and must not keep what the body holds.
  let job = Locked<(@Sendable () -> Void)?>(body)
  defer { job.withLock { $0 = nil } }
  Thread.detachNewThread {
    job.withLock { $0?() }
    done.signal()
  }
  done.wait()
}

/// Holds async work until a test lets it go, or its task is cancelled.
package struct Gate: Sendable {
  private let channel = AsyncStream.makeStream(of: Void.self)

  package init() {}

  package func open() { channel.continuation.finish() }

  package func wait() async {
    for await _ in channel.stream {}
  }
}

/// Holds async work until a test answers it. Like a wrapped callback, it ignores cancellation.
@MainActor
package final class HungRequest {
  private var waiting: [CheckedContinuation<Void, Never>] = []
  private var isAnswered = false

  package init() {}

  package func wait() async {
    if !isAnswered { await withCheckedContinuation { waiting.append($0) } }
  }

  package func answer() {
    isAnswered = true
    for continuation in exchange(&waiting, with: []) { continuation.resume() }
  }
}

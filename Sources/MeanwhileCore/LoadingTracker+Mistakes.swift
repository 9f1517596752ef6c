// These overloads cannot be called. They make the compiler name the remedy for a common mistake,
// where it would otherwise speak of an invalid conversion or ask for a bug report.
extension LoadingTracker {
  /// Work that can throw must name `failure:` or `onError:`.
  @available(*, unavailable, message: "this work can throw, so add `failure: \"…\"` or `onError:`")
  @discardableResult
  public func run(
    _ message: String? = nil, success: String? = nil, ifBusy: LoadingBusyPolicy = .join,
    cancellable: Bool = false, _ work: @escaping @MainActor () async throws -> Void
  ) -> Task<Void, Never> { fatalError() }

  /// Work that can throw must name `failure:` or `onError:`.
  @available(*, unavailable, message: "this work can throw, so add `failure: \"…\"` or `onError:`")
  @discardableResult
  public func run(
    _ message: String? = nil, success: String? = nil, ifBusy: LoadingBusyPolicy = .join,
    cancellable: Bool = false, _ work: @escaping @MainActor (LoadingActivity) async throws -> Void
  ) -> Task<Void, Never> { fatalError() }

  /// Only `run` takes `success:` and `failure:`.
  @available(*, unavailable, message: "use `run` for `success:` and `failure:`, or call `flash`")
  public nonisolated func track<Value>(
    _ message: String? = nil, success: String? = nil, failure: String? = nil,
    _ work: () async throws -> Value
  ) async rethrows -> Value { fatalError() }

  /// Only `run` takes `success:` and `failure:`.
  @available(*, unavailable, message: "use `run` for `success:` and `failure:`, or call `flash`")
  public nonisolated func track<Value>(
    _ message: String? = nil, success: String? = nil, failure: String? = nil,
    _ work: (LoadingActivity) async throws -> Value
  ) async rethrows -> Value { fatalError() }
}

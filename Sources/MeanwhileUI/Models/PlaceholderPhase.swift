/// What a view with a loading placeholder shows.
enum PlaceholderPhase: Equatable, Sendable {
  case content
  /// The view holds sample data, and the delay has yet to pass, so nothing is shown.
  case blank
  case placeholder

  /// - Parameters:
  ///   - holdsSampleData: The app's flag. It is known a frame before the tracker hears of it, so
  ///     the content is never shown on the strength of the state alone.
  ///   - state: The state of the tracker that times the placeholder.
  init(holdsSampleData: Bool, state: LoadingState) {
    self = state.showsWork ? .placeholder : holdsSampleData ? .blank : .content
  }
}

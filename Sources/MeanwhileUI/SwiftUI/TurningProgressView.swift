#if canImport(SwiftUI) && !os(tvOS) && !os(watchOS)
import SwiftUI

/// A spinner that is made anew each time it appears.
///
/// A plain `ProgressView` in a `List` goes blank once its row has been reused (swift#61743).
struct TurningProgressView: View {
  @State private var appearances = 0

  var body: some View {
    ZStack { ProgressView().progressViewStyle(.circular).id(appearances) }
      .onAppear { appearances += 1 }
  }
}
#endif

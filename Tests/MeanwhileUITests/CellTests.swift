#if canImport(UIKit) && (os(iOS) || os(Linux))
import MeanwhileUI
import TestSupport
import Testing
import UIKit

extension UI {
  @MainActor struct CellTests {
    final class Row: UITableViewCell, Loadable {}

    let stage = Stage()
    let rows = LoadingGroup<Int>(timing: .immediate)
    let cell = Row()

    func spins(_ view: UIView?) -> Bool { (view as? UIActivityIndicatorView)?.isAnimating == true }

    @Test func theSpinnerIsTheAccessoryInBothModesAndTheAppsComeBack() {
      let (toggle, editing) = (UISwitch(), UIView())
      cell.accessoryView = toggle
      cell.editingAccessoryView = editing
      cell.showLoadingView()
      #expect(spins(cell.accessoryView) && spins(cell.editingAccessoryView))
      #expect(cell.accessoryView !== cell.editingAccessoryView && cell.isUserInteractionEnabled)
      #expect(cell.accessoryView?.accessibilityLabel == "Loading")
      cell.hideLoadingView()
      #expect(cell.accessoryView === toggle && cell.editingAccessoryView === editing)
    }

    @Test(arguments: [true, false])
    func whatTheAppSetsMidLoadIsWhatComesBack(isNil: Bool) async {
      cell.accessoryView = UISwitch()
      cell.hideLoadingView()
      #expect(cell.accessoryView is UISwitch)
      cell.showLoadingView()
      let later = isNil ? nil : UIView()
      cell.accessoryView = later
      await Harness.finishRunLoop()
      #expect(spins(cell.accessoryView))
      let readBack = cell.accessoryView
      cell.accessoryView = readBack
      cell.hideLoadingView()
      #expect(cell.accessoryView === later)
    }

    @Test func theSpinnerFollowsTheItemThroughReuse() {
      let other = Row()
      cell.loading = rows[2]
      let second = rows[2].begin()
      cell.loading = rows[20]
      #expect(cell.accessoryView == nil)
      other.loading = rows[2]
      #expect(spins(other.accessoryView))
      let twentieth = rows[20].begin()
      second.end()
      #expect(spins(cell.accessoryView) && other.accessoryView == nil)
      twentieth.end()
      #expect(cell.accessoryView == nil)
    }

    @Test(.enabled(if: Harness.isStandIn))
    func bindingAnIdleRowMakesNoViewTimerOrObserver() {
      let rows = LoadingGroup<Int>(clock: stage.time)
      let before = (Harness.viewCount, Harness.runLoopObserverCount)
      for id in 0..<100 { cell.loading = rows[id] }
      #expect((Harness.viewCount, Harness.runLoopObserverCount) == before)
      #expect(stage.time.timerCount == 0)
    }

    @Test func aReloadRestartsTheSpinner() {
      rows[2].show()
      cell.loading = rows[2]
      (cell.accessoryView as? UIActivityIndicatorView)?.stopAnimating()
      cell.loading = rows[2]
      #expect(spins(cell.accessoryView))
    }

    /// Reuse stops each spinner inside a cell, and the cell may stay in its window meanwhile.
    @Test(arguments: [HostKind.activityIndicator, .button, .tableCell, .listCell, .gridCell])
    func aSpinnerThatReuseStoppedTurnsAgainWithNoNewBinding(kind: HostKind) async throws {
      let view = stage.add(try #require(Host(kind).view))
      view.loading = rows[1]
      rows[1].show()
      await Harness.finishRunLoop()
      let spinner = try #require(stage.window.spinners.first)
      spinner.stopAnimating()
      await Harness.finishRunLoop()
      #expect(spinner.isAnimating)
      rows[1].hide()
      await Harness.finishRunLoop()
      #expect(stage.window.spinners.isEmpty)
    }

    @Test func aListCellKeepsItsSpinnerWhenTheAppAssignsAccessories() async {
      let cell = stage.add(UICollectionViewListCell())
      rows[1].show()
      cell.loading = rows[1]
      await nextMainTurn()
      for _ in 1...2 {
        cell.accessories = [.checkmark()]
        await Harness.finishRunLoop()
        #expect(cell.accessories.count == 2 && cell.spinners.count == 1)
      }
      rows[1].hide()
      await nextMainTurn()
      #expect(cell.accessories.map(\.accessoryType) == [.checkmark])
    }

    @Test func aGridCellsSpinnerComesBackWhenTheAppRemovesIt() async {
      let cell = stage.add(UICollectionViewCell())
      cell.loading.show()
      for spinner in cell.spinners { spinner.removeFromSuperview() }
      await Harness.finishRunLoop()
      #expect(cell.spinners.map { $0.frameInWindow.isCentered(in: cell.frameInWindow) } == [true])
    }

    @Test func aGridCellStaysTappable() {
      let cell = stage.add(UICollectionViewCell())
      let before = cell.touched
      cell.loading.show()
      #expect(cell.spinners.count == 1 && cell.touched === before)
    }
  }
}
#endif

"""The screens: state in, a page out. This is the list of those that other files can open.

`host.go(screens.RulesScreen, table)` opens one, with the arguments of its `__init__`. Its module
is imported when its name is first used, so screens can lead to each other in a circle, and the
first frame waits for none but the menu.
"""

import ast
import inspect
import sys
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bring_back import BringBackScreen as BringBackScreen
    from .choosing import ChooserScreen as ChooserScreen
    from .dialogs import QuestionScreen as QuestionScreen
    from .faults import CrashScreen as CrashScreen
    from .faults import NoticesScreen as NoticesScreen
    from .faults import StorageFaultScreen as StorageFaultScreen
    from .keyboard import TextScreen as TextScreen
    from .match.broke import BrokeScreen as BrokeScreen
    from .match.challenge import ChallengeResultScreen as ChallengeResultScreen
    from .match.challenge import ChallengesScreen as ChallengesScreen
    from .match.challenge import StartChallengeScreen as StartChallengeScreen
    from .match.new_match import NewMatchScreen as NewMatchScreen
    from .match.podium import PodiumScreen as PodiumScreen
    from .match.scores import ScoreNameScreen as ScoreNameScreen
    from .match.scores import ScoresScreen as ScoresScreen
    from .menu import MenuScreen as MenuScreen
    from .more import MoreScreen as MoreScreen
    from .owner.backups import NewCardScreen as NewCardScreen
    from .owner.backups import RestoreScreen as RestoreScreen
    from .owner.backups import UsbScreen as UsbScreen
    from .owner.button_test import ButtonTestScreen as ButtonTestScreen
    from .owner.hardware_tests import LedTestScreen as LedTestScreen
    from .owner.hardware_tests import TouchTestScreen as TouchTestScreen
    from .owner.menu import OwnersMenuScreen as OwnersMenuScreen
    from .owner.outcome import DoneScreen as DoneScreen
    from .owner.outcome import NotDoneScreen as NotDoneScreen
    from .owner.pin import KeypadScreen as KeypadScreen
    from .owner.pin import NewPinScreen as NewPinScreen
    from .owner.quit import QuitScreen as QuitScreen
    from .owner.self_test import SelfTestScreen as SelfTestScreen
    from .player_page import PlayerScreen as PlayerScreen
    from .players import NamingScreen as NamingScreen
    from .players import PlayersScreen as PlayersScreen
    from .players import SeatSomeoneScreen as SeatSomeoneScreen
    from .records.clear import ClearStatsScreen as ClearStatsScreen
    from .records.history import HistoryScreen as HistoryScreen
    from .records.replay import ReplayScreen as ReplayScreen
    from .records.stats import StatsScreen as StatsScreen
    from .rule_editor import RuleEditorScreen as RuleEditorScreen
    from .rules import RulesScreen as RulesScreen
    from .settings import LanguageScreen as LanguageScreen
    from .settings import SettingsScreen as SettingsScreen
    from .speech import SpeechScreen as SpeechScreen
    from .table.blackjack import BlackjackScreen as BlackjackScreen
    from .table.close_up import CloseUpScreen as CloseUpScreen
    from .table.demo import DemoScreen as DemoScreen
    from .table.dice import DiceScreen as DiceScreen
    from .table.game import GameScreen as GameScreen
    from .table.guide import GuideScreen as GuideScreen
    from .table.pause import PauseScreen as PauseScreen
    from .table_list import TableListScreen as TableListScreen
    from .train.chart import ChartScreen as ChartScreen
    from .train.count_check import CountCheckScreen as CountCheckScreen
    from .train.counting import CountingScreen as CountingScreen
    from .train.counting_lesson import CountingLessonScreen as CountingLessonScreen
    from .train.counting_menu import CountingMenuScreen as CountingMenuScreen
    from .train.course import CourseScreen as CourseScreen
    from .train.course import LessonDrillScreen as LessonDrillScreen
    from .train.course import LessonScreen as LessonScreen
    from .train.drills import DrillListScreen as DrillListScreen
    from .train.drills import DrillScreen as DrillScreen
    from .train.exam import ExamResultScreen as ExamResultScreen
    from .train.exam import ExamScreen as ExamScreen
    from .train.indices import IndicesScreen as IndicesScreen
    from .train.menu import TrainScreen as TrainScreen
    from .train.plan import PlanScreen as PlanScreen
    from .train.solving import SolvingScreen as SolvingScreen
    from .walk_up import WalkUpScreen as WalkUpScreen
    from .working import StartingScreen as StartingScreen
    from .working import WorkingScreen as WorkingScreen
else:
    # Type checkers follow the imports above. Python reads them as a table of where to look.
    _MODULES = {
        node.names[0].name: f".{node.module}"
        for node in ast.walk(ast.parse(inspect.getsource(sys.modules[__name__])))
        if isinstance(node, ast.ImportFrom) and node.level
    }

    def __getattr__(name: str) -> type:
        if name not in _MODULES:
            raise AttributeError(f"{name} is not in the list of {__name__}")
        return getattr(import_module(_MODULES[name], __name__), name)

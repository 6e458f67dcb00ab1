file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(views STATIC ${sources})
set_target_properties(views PROPERTIES AUTOMOC ON)
target_include_directories(views PUBLIC .)
target_compile_definitions(views PUBLIC QT_NO_KEYWORDS)
target_link_libraries(views PUBLIC workspace Qt6::Charts Qt6::Svg Qt6::Widgets)
target_precompile_headers(views PRIVATE <QApplication> <QBoxLayout> <QComboBox> <QHeaderView> <QLabel> <QPainter> <QPushButton>
    <QTextBrowser> <QTreeView> <framework/Scheduler.h>)

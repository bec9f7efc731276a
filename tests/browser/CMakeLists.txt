# Drives the pages in headless Chromium. It needs Node.js, and `npm ci` run once at the root.
add_test(NAME browser COMMAND ${CMAKE_COMMAND} -E env node ${CMAKE_CURRENT_SOURCE_DIR}/all.js)
set_tests_properties(browser PROPERTIES ENVIRONMENT SANDTABLE=$<TARGET_FILE:sandtable>)

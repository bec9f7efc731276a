import './report.test.js';
import './studies.test.js';
import './viewer.test.js';

// Loaded into Electron ahead of the app. A window's menu can be set but not read, so note it.
const { BaseWindow } = require('electron');

const { setMenu } = BaseWindow.prototype;
BaseWindow.prototype.setMenu = function (menu) {
  this.recordedMenu = menu;
  setMenu?.call(this, menu);
};

// The app is not to take this file for one that it should open.
process.argv.splice(process.argv.indexOf('-r'), 2);

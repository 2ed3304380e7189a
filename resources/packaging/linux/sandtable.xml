<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sandtable-game">
    <comment>Sandtable game</comment>
    <icon name="sandtable"/>
    <glob pattern="*.sandtable"/>
    <magic priority="60"><match type="string" offset="0" value='{"sandtable":"game"'/></magic>
  </mime-type>
</mime-info>

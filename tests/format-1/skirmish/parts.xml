<?xml version="1.0" encoding="UTF-8"?>
<parts format="1">
  <style name="title" font="heading" size="20" colour="accent"/>
  <style name="ruled" rules="rows" cell-pad="2 3" above="4"/>
  <part name="panel">
    <stack border="faint" fill="tint" radius="3" pad="4" above="6" gap="2">
      <text font="bold" caps="yes">{$heading}</text>
      <slot/>
    </stack>
  </part>
</parts>

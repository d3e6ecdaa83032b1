# Every setting of the second release. This file is never edited.
language: zh-CN
theme: light
rolls: ask-pcs
ascii: true
mouse: false
copy_news: true
public_address: https://table.example/fight
keys:
  undo: U

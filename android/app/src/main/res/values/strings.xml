<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="name">2048</string>
    <!-- TalkBack keeps one-finger swipes, and passes on two fingers as one. -->
    <string name="how_to_swipe">2048. Swipe with two fingers to slide the tiles.</string>
</resources>

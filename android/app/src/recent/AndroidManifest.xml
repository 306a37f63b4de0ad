<?xml version="1.0" encoding="utf-8"?>
<!-- What came after API 29. Gradle merges this over the main manifest. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    xmlns:tools="http://schemas.android.com/tools">

    <!-- With the callback, Back does not arrive as a key from API 36 on. -->
    <application
        android:enableOnBackInvokedCallback="false"
        android:localeConfig="@xml/locales">
        <!-- assetsPaths is what a change of the wallpaper's colours counts as. -->
        <activity
            android:name="app.twenty48.GameActivity"
            android:configChanges="colorMode|density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode|fontWeightAdjustment|grammaticalGender|assetsPaths"
            android:exported="true"
            tools:replace="android:configChanges" />
    </application>
</manifest>

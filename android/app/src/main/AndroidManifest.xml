<?xml version="1.0" encoding="utf-8"?>
<!-- Only what API 29 knows, so that Debian's aapt2 can check it. The rest is in ../recent. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">

    <!-- The engine draws with Vulkan where there is one (0x400003 is 1.0.3), or with OpenGL ES 3.0. -->
    <uses-feature
        android:glEsVersion="0x00030000"
        android:required="true" />
    <uses-feature
        android:name="android.hardware.vulkan.version"
        android:required="false"
        android:version="0x400003" />

    <!-- The system's backup takes the app's whole folder, which holds only the saves. -->
    <application
        android:allowBackup="true"
        android:appCategory="game"
        android:icon="@mipmap/icon"
        android:label="@string/name"
        android:theme="@style/Game">

        <!-- winit cannot outlive its activity, so there is only one, and no change re-creates it. -->
        <activity
            android:name=".GameActivity"
            android:configChanges="colorMode|density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask"
            android:resizeableActivity="true">
            <meta-data
                android:name="android.app.lib_name"
                android:value="twenty48" />
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.SEND" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:mimeType="text/plain" />
                <data android:mimeType="application/json" />
                <data android:mimeType="application/octet-stream" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:scheme="content" />
                <data android:mimeType="text/plain" />
                <data android:mimeType="application/json" />
                <data android:mimeType="application/octet-stream" />
            </intent-filter>
        </activity>

        <!-- Links to the site. build.gradle fills in its address, and turns this off without one. -->
        <activity-alias
            android:name=".Links"
            android:enabled="${hasSite}"
            android:exported="true"
            android:targetActivity=".GameActivity">
            <intent-filter android:autoVerify="true">
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data
                    android:host="${siteHost}"
                    android:pathPrefix="${sitePath}"
                    android:scheme="https" />
            </intent-filter>
            <meta-data
                android:name="android.app.lib_name"
                android:value="twenty48" />
        </activity-alias>
    </application>
</manifest>

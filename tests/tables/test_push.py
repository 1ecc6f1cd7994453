import pytest

from chronotable.tables.push import is_push_service


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/a",
        "https://updates.push.services.mozilla.com/wpush/v2/a",
        "https://web.push.apple.com/a",
        "https://wns2-par02p.notify.windows.com/w/?token=a",
        "http://push.example:81/a",
    ],
)
def test_the_browsers_services_and_the_hosts_are_allowed(endpoint):
    assert is_push_service(endpoint, ["http://push.example:81/"])


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "fcm.googleapis.com/a",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.other.example/a",
        "https://fcm.googleapis.com@other.example/a",
        "https://other.example\\.push.apple.com/a",
        "https://other.example?.push.apple.com/a",
        "https://other.example#.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://localhost/a",
        "http://push.example:8100/a",
        "http://push.example:81@other.example/a",
    ],
)
def test_any_other_address_is_refused(endpoint):
    assert not is_push_service(endpoint, ["http://push.example:81"])

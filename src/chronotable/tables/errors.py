"""Why a table refuses. Nothing has changed when one of these is raised."""

from chronotable.kernel.errors import ChronotableError


class BadRequest(ChronotableError):
    code = "bad_request"


class BadToken(ChronotableError):
    code = "bad_token"


class Forbidden(ChronotableError):
    code = "forbidden"


class NotFound(ChronotableError):
    code = "not_found"


class NotNow(ChronotableError):
    """The request would be right at another time."""

    code = "not_now"


class StalePrompt(NotNow):
    code = "stale_prompt"


class DamagedTable(NotNow):
    code = "damaged_table"


class TooLarge(ChronotableError):
    code = "too_large"


class TooMany(ChronotableError):
    code = "too_many"


class Stopping(ChronotableError):
    code = "stopping"


class StorageDown(ChronotableError):
    code = "storage_down"

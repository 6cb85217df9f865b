# The package and the SD card image. See docs/deploying.md.

FLAVOUR = rpi
# A hitstay.toml to put on the card in place of the default one.
SETTINGS =
# The image-test steps to run; all of them when empty.
STEPS =

AS_ROOT = $(if $(filter 0,$(shell id -u)),,sudo --preserve-env)
NEED = bash -c '. deploy/lib.sh && need "$$@"' need
EMULATOR = python3 qemu-system-arm ipxe-qemu fdisk exfatprogs

.PHONY: deb image image-test image-test-rpi deploy-check

deb: ## Build the Debian package in dist/
	deploy/package/build.sh

image: deb ## Build the SD card image in dist/ (FLAVOUR=rpi|debian, SETTINGS=FILE)
	$(AS_ROOT) deploy/image/build.sh '$(FLAVOUR)' '$(SETTINGS)'

image-test: setup-dev deb ## Boot the debian image in QEMU and check it (STEPS="touch usb")
	$(BIN)/python -m tests.image.places
	$(AS_ROOT) deploy/image/build.sh debian
	@$(NEED) $(EMULATOR)
	$(AS_ROOT) /usr/bin/python3 -B -m tests.image $(STEPS)

image-test-rpi: deb ## Build the rpi flavour from a stand-in archive, and boot it
	@$(NEED) $(EMULATOR) apt-utils gpg gpg-agent
	$(AS_ROOT) /usr/bin/python3 -B -m tests.image.stand_in

deploy-check: deb ## Check the package's scripts and systemd units
	deploy/check.sh
